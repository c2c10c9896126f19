#include "ui/models/perceptron/gram_view.h"

#include "core/theory/sample.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/heat_map.h"
#include "ui/models/perceptron/focus.h"
#include "ui/models/perceptron/presenter.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/sheet.h"

#include <QPainter>

#include <cmath>

namespace halfplane {
namespace {

constexpr int mostRows = 150;
constexpr int mostRowsWithNumbers = 7;

/// Of a few training points in their own order, or of more by class, so that the classes make blocks.
struct InnerProducts {
    std::vector<int> points;
    std::vector<double> values; ///< Row by row.

    static InnerProducts of(const PerceptronFocus& focus) {
        InnerProducts matrix{sampleByClass(focus.frame.problem->training.classes, mostRows)};
        if (focus.set.size() <= mostRowsWithNumbers) {
            std::ranges::sort(matrix.points);
        } else {
            std::ranges::sort(matrix.points, {}, [&](int i) {
                return std::tuple(focus.set.classOf(i), focus.set.inputsOf(i)[0], i);
            });
        }
        matrix.values.reserve(matrix.points.size() * matrix.points.size());
        for (const int i : matrix.points) {
            for (const int j : matrix.points) {
                matrix.values.push_back(focus.set.innerProduct(i, j));
            }
        }
        return matrix;
    }
};

class DualFigure : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(DualFigure)

public:
    DualFigure(const InnerProducts& matrix, const PerceptronFocus& focus, const Showing& showing,
               const Page& page)
        : Sheet(page), size_(static_cast<int>(matrix.points.size())),
          readable_(size_ <= mostRowsWithNumbers) {
        addParagraph(words(tr("The Gram matrix %1. A point's value is its row, weighted by %2, plus %3."),
                           {tex(u"G = [\\mathbf{x}_i \\cdot \\mathbf{x}_j]"), tex(u"\\alpha_j y_j"),
                            tex(u"b = #1", {number(focus.machine().weights.back())})}),
                     Qt::TopEdge, theme().ink, 13);
        addParagraph(words(account(matrix, focus)), Qt::BottomEdge, theme().softInk, 11.5);
        const QRectF free =
            room().adjusted(scaled(readable_ ? 36 : 12), scaled(30), -scaled(alphaWidth), -scaled(4));
        const double side = std::max(8.0, std::min({free.width(), free.height(), size_ * scaled(72)}));
        map_ = {free.center().x() - side / 2, free.top(), side, side};
        addCells(matrix, page.pixelRatio);
        addRows(matrix, focus);
        for (int row = 0; row < size_; ++row) {
            if (subjects_[row] == showing.hovered || subjects_[row] == showing.view.selected) {
                fills_.emplace_back(band(row), theme().lit);
            }
            if (focus.step && focus.step->machine == focus.index && focus.step->point == matrix.points[row]) {
                chosen_ = band(row);
            }
        }
    }

    Subject subjectAt(QPointF position) const override {
        if (!map_.adjusted(0, 0, scaled(alphaWidth), 0).contains(position)) {
            return {};
        }
        return subjects_[std::min(size_ - 1, static_cast<int>((position.y() - map_.top()) / cell()))];
    }

private:
    static constexpr double alphaWidth = 64;

    double cell() const { return map_.width() / size_; }

    /// A row of the matrix, but never too thin to see.
    QRectF band(int row) const {
        const double height = std::max(cell(), scaled(3));
        return {map_.left(), map_.top() + (row + 0.5) * cell() - height / 2, map_.width(), height};
    }

    QString account(const InnerProducts& matrix, const PerceptronFocus& focus) const {
        const std::vector<double>& alpha = focus.machine().alpha;
        QStringList parts;
        if (focus.manyMachines()) {
            parts << tr("α is that of %1 against the rest.").arg(focus.positiveTitle(focus.index));
        }
        if (!readable_) {
            const auto [low, high] = std::ranges::minmax(matrix.values);
            parts << (size_ < focus.set.size()
                          ? tr("A sample of %L1 of the %L2 points, by class and then x₁.")
                                .arg(size_)
                                .arg(focus.set.size())
                          : tr("All training points, by class and then x₁."))
                  << tr("Entries run from %1 to %2: 0 is blank, and each sign has its class's colour.")
                         .arg(numberText(low), numberText(high));
        }
        parts << tr("Points with α > 0: %L1 of %L2.")
                     .arg(std::ssize(alpha) - std::ranges::count(alpha, 0.0))
                     .arg(alpha.size());
        if (focus.frame.scene.calibration.standardised) {
            parts << tr("Inputs that are numbers are standardised.");
        }
        return sentences(parts);
    }

    void addCells(const InnerProducts& matrix, double pixelRatio) {
        // No entry is larger than the largest on the diagonal. Under numbers the colours stay pale.
        const double full = std::max(std::ranges::max(matrix.values), std::numeric_limits<double>::min());
        std::vector<float> shares(matrix.values.size());
        std::ranges::transform(matrix.values, shares.begin(),
                               [full](double value) { return static_cast<float>(value / full); });
        const int pixels =
            size_ * static_cast<int>(std::ceil(cell() * pixelRatio)); // so that no viewer blurs the cells
        picture_ = heatMap(shares, size_, {0, readable_ ? 2.2 : 1}, {theme().negative(), theme().positive()},
                           theme())
                       .scaled(pixels, pixels);
        for (int entry = 0; readable_ && entry < size_ * size_; ++entry) {
            const int row = entry / size_;
            const QString text = numberText(matrix.values[entry]);
            const double fitting =
                1.5 * cell() / scaled(static_cast<double>(std::max<qsizetype>(3, text.size())));
            addLabel(words(text), map_.topLeft() + cell() * QPointF(entry % size_ + 0.5, row + 0.5), {},
                     theme().ink, std::min(15.0, fitting));
        }
    }

    /// Each point's class along two edges, and its α at the end of its row: a number, or else a bar.
    void addRows(const InnerProducts& matrix, const PerceptronFocus& focus) {
        const std::vector<double> alpha = picked(focus.machine().alpha, matrix.points);
        const double largest = std::ranges::max(alpha);
        const double alphaLeft = map_.right() + scaled(10);
        addLabel(readable_ ? tex(u"\\alpha_i") : tex(u"\\alpha \\le #1", {number(largest)}),
                 {alphaLeft, map_.top() - scaled(9)}, Qt::AlignLeft | Qt::AlignBottom, theme().ink,
                 readable_ ? 14 : 12);
        subjects_.reserve(size_);
        for (int row = 0; row < size_; ++row) {
            const int point = matrix.points[row];
            const double along = row * cell();
            const QColor colour = theme().classes.at(focus.frame.problem->labels[focus.set.classOf(point)]);
            subjects_.push_back(Subject::point(focus.userPoint(point)));
            fills_.emplace_back(QRectF(map_.left() + along, map_.top() - scaled(6), cell(), scaled(3)),
                                colour);
            fills_.emplace_back(QRectF(map_.left() - scaled(6), map_.top() + along, scaled(3), cell()),
                                colour);
            if (readable_) {
                const Formula name = tex(u"\\mathbf{x}_{#1}", {integer(focus.userPoint(point) + 1)});
                const QPointF middle = map_.topLeft() + (along + cell() / 2) * QPointF(1, 1);
                addLabel(name, {middle.x(), map_.top() - scaled(9)}, Qt::AlignBottom, theme().ink, 14);
                addLabel(name, {map_.left() - scaled(10), middle.y()}, Qt::AlignRight, theme().ink, 14);
                addLabel(words(numberText(alpha[row])), {alphaLeft, middle.y()}, Qt::AlignLeft, theme().ink,
                         15);
            } else if (alpha[row] > 0) {
                const double length = std::max(scaled(1), scaled(alphaWidth - 14) * alpha[row] / largest);
                fills_.emplace_back(
                    QRectF(alphaLeft, map_.top() + along, length, std::max(scaled(1), 0.85 * cell())),
                    colour);
            }
        }
    }

    void draw(QPainter& painter) const override {
        painter.drawImage(map_, picture_);
        for (const auto& [rect, colour] : fills_) {
            painter.fillRect(rect, colour);
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme().border, scaled(1)));
        painter.drawRect(map_);
        if (chosen_) {
            painter.setPen(QPen(theme().accent, scaled(readable_ ? 2 : 1.2)));
            painter.drawRect(*chosen_);
        }
    }

    int size_;
    bool readable_;
    QRectF map_;
    QImage picture_;
    std::vector<Subject> subjects_; ///< Of each row.
    std::vector<std::pair<QRectF, QColor>> fills_;
    std::optional<QRectF> chosen_;
};

bool hasDualModel(const Frame& frame) {
    return frame.model && hasForm(frame.options, "dual");
}

FigureMaker dualMaker() {
    using Key = std::pair<std::shared_ptr<const Problem>, ExtraFeatures>;
    return [kept = Kept<Key, InnerProducts>()](
               const Showing& showing, const Page& page,
               const std::stop_token& stop) mutable -> std::shared_ptr<const Figure> {
        if (!hasDualModel(*showing.frame)) {
            return noteFigure(
                DualFigure::tr("The Gram matrix needs the dual form, and points of two classes."), page);
        }
        const PerceptronFocus focus(*showing.frame, showing.view);
        const InnerProducts& matrix = kept.get({focus.frame.problem, focus.set.features()}, stop,
                                               [&] { return InnerProducts::of(focus); });
        return std::make_shared<DualFigure>(matrix, focus, showing, page);
    };
}

} // namespace

ModelView gramView() {
    return {.id = "gram",
            .title = DualFigure::tr("Gram"),
            .figure = dualMaker,
            .applies = [](const Frame& frame) {
                return frame.namesClasses() && hasForm(frame.scene.model.options(), "dual");
            }};
}

} // namespace halfplane
