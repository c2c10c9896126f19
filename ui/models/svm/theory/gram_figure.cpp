#include "ui/models/svm/theory/gram_figure.h"

#include "core/theory/sample.h"
#include "ui/explain/number_text.h"
#include "ui/explain/prose_text.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/markers.h"
#include "ui/models/svm/theory/shown_machine.h"
#include "ui/models/theory/sheet.h"

#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

constexpr int mostRows = 240;
constexpr int mostBars = 40;
constexpr int mostRowsWithNumbers = 6;

double magnitude(double value) {
    return std::abs(value);
}

/// The non-zero eigenvalues of largest magnitude, from the largest down. A negative one is among them if
/// there is any.
std::vector<double> barsOf(const Gram& gram) {
    std::vector<double> bars = gram.eigenvalues;
    std::erase(bars, 0.0);
    const double lowest = gram.eigenvalues.back();
    std::ranges::sort(bars, std::greater(), [lowest](double value) {
        return std::pair(value < 0 && value == lowest, magnitude(value));
    });
    bars.resize(std::min<std::size_t>(bars.size(), mostBars));
    std::ranges::sort(bars, std::greater());
    return bars;
}

class GramFigure : public Sheet {
    Q_DECLARE_TR_FUNCTIONS(GramFigure)

public:
    GramFigure(std::shared_ptr<const OrderedGram> matrix, const Showing& showing, const Page& page)
        : Sheet(page), matrix_(std::move(matrix)), gram_(matrix_->gram), problem_(showing.frame->problem) {
        addVerdict();
        const QRectF whole = room().adjusted(scaled(4), scaled(2), -scaled(4), 0);
        QRectF first = whole;
        QRectF second = whole;
        if (whole.width() > 1.25 * whole.height()) {
            first.setWidth(std::min(0.62 * whole.width(), whole.height() + scaled(40)));
            const double spare = std::max(0.0, whole.height() - first.width() + scaled(40)) / 2;
            first.adjust(0, spare, 0, -spare);
            second = {QPointF(first.right() + scaled(12), first.top()),
                      QPointF(whole.right(), first.bottom())};
        } else {
            first.setHeight(std::min(0.66 * whole.height(), whole.width() - scaled(40)));
            second.setTop(first.bottom() + scaled(8));
        }
        addMap(first, page.pixelRatio);
        addSpectrum(second);
        for (int row = 0; row < gram_.size; ++row) {
            if (subjectOf(row) == showing.hovered || subjectOf(row) == showing.view.selected) {
                litRows_.push_back(row);
            }
        }
    }

    Subject subjectAt(QPointF position) const override {
        if (!map_.contains(position)) {
            return {};
        }
        return subjectOf(std::min(gram_.size - 1, static_cast<int>((position.y() - map_.top()) / cell())));
    }

private:
    struct Bar {
        QRectF rect;
        QColor colour;
    };

    double cell() const { return map_.width() / gram_.size; }
    Subject subjectOf(int row) const {
        return Subject::point(problem_->training.points[matrix_->samples[row]]);
    }
    int labelOf(int row) const { return problem_->labels[problem_->training.classes[matrix_->samples[row]]]; }

    void addVerdict() {
        const int negative = gram_.negativeCount();
        QString verdict =
            tr("No eigenvalue is negative here. Other points may still break Mercer's condition.");
        if (negative > 0) {
            const QString lowest = numberText(gram_.eigenvalues.back());
            verdict = negative == 1 ? tr("One eigenvalue is negative, %1, so Mercer's condition fails: no "
                                         "real φ gives this K.")
                                          .arg(lowest)
                                    : tr("%1 eigenvalues are negative, down to %2, so Mercer's condition "
                                         "fails: no real φ gives this K.")
                                          .arg(negative)
                                          .arg(lowest);
        } else if (isInnerProduct(matrix_->kernel)) {
            verdict = tr("No eigenvalue is negative. This kernel meets Mercer's condition on any points.");
        }
        addParagraph(words(verdict), Qt::TopEdge, negative > 0 ? theme().warning : theme().ink, 13);

        const int all = problem_->training.size();
        QString rows =
            gram_.size < all
                ? tr("A sample of %L1 of the %L2 points, by class and then x₁.").arg(gram_.size).arg(all)
                : tr("All training points, by class and then x₁.");
        if (problem_->task == Task::Fit) {
            rows = gram_.size < all ? tr("A sample of %L1 of the %L2 points, by x₁.").arg(gram_.size).arg(all)
                                    : tr("All training points, by x₁.");
        }
        const int zeros = gram_.size - negative - gram_.positiveCount();
        addParagraph(
            words(sentences({rows, tr("Eigenvalues: %1 positive, %2 negative, %3 zero within rounding.")
                                       .arg(gram_.positiveCount())
                                       .arg(negative)
                                       .arg(zeros)})),
            Qt::BottomEdge, theme().softInk, 11.5);
    }

    void addMap(const QRectF& area, double pixelRatio) {
        const double strips = scaled(20);
        const double key = scaled(70);
        const double side = std::max(8.0, std::min(area.width() - key, area.height()) - strips);
        map_ = {area.center().x() - (side + key - strips) / 2, area.top() + strips, side, side};

        const auto [low, high] = std::ranges::minmax(gram_.values);
        const double full = std::max({-low, high, std::numeric_limits<double>::min()});
        const std::vector colours{theme().negative(), theme().positive()};
        std::vector<float> shares(gram_.values.size());
        std::ranges::transform(gram_.values, shares.begin(),
                               [full](double k) { return static_cast<float>(k / full); });
        // Whole blocks of pixels, so that no viewer blurs the cells.
        const int pixels = gram_.size * static_cast<int>(std::ceil(cell() * pixelRatio));
        picture_ = heatMap(shares, gram_.size, {}, colours, theme()).scaled(pixels, pixels);

        addColourKey(std::min(0.0, low), std::max(0.0, high), full);
        if (problem_->task == Task::Classify) {
            addClassStrips();
        }
        for (int entry = 0; gram_.size <= mostRowsWithNumbers && entry < gram_.size * gram_.size; ++entry) {
            const int row = entry / gram_.size;
            const double value = std::abs(gram_.values[entry]) < 1e-3 * full ? 0 : gram_.values[entry];
            const QString text = value == gram_.values[entry] ? numberText(value, 2) : QStringLiteral("≈0");
            addLabel(words(text), map_.topLeft() + cell() * QPointF(entry % gram_.size + 0.5, row + 0.5), {},
                     theme().ink,
                     std::min(13.0, 1.5 * cell() /
                                        scaled(static_cast<double>(std::max<qsizetype>(4, text.size())))));
        }
    }

    void addColourKey(double low, double high, double full) {
        constexpr int steps = 12;
        const QRectF key(map_.right() + scaled(10), map_.top(), scaled(8), map_.height());
        for (int step = 0; step < steps; ++step) {
            const double share = std::lerp(high, low, step / (steps - 1.0)) / full;
            bars_.push_back(
                {{key.left(), key.top() + key.height() * step / steps, key.width(), key.height() / steps},
                 heatColour(share, {theme().negative(), theme().positive()}, theme())});
        }
        const QPointF aside(scaled(4), 0);
        addLabel(words(numberText(high, 2)), key.topRight() + aside, Qt::AlignLeft | Qt::AlignTop);
        addLabel(words(numberText(low, 2)), key.bottomRight() + aside, Qt::AlignLeft | Qt::AlignBottom);
        addLabel(tex(u"K(\\mathbf{x}_i, \\mathbf{x}_j)"), {key.left(), key.top() - scaled(3)},
                 Qt::AlignLeft | Qt::AlignBottom, theme().ink, 11.5);
    }

    void addClassStrips() {
        const double thick = scaled(3);
        const double away = scaled(6);
        for (int first = 0, end = 0; first < gram_.size; first = end) {
            while (end < gram_.size && labelOf(end) == labelOf(first)) {
                ++end;
            }
            const double length = (end - first) * cell();
            const QColor colour = theme().classes.at(labelOf(first));
            const QRectF above(map_.left() + first * cell(), map_.top() - away, length, thick);
            const QRectF beside(map_.left() - away, map_.top() + first * cell(), thick, length);
            bars_.insert(bars_.end(), {{above, colour}, {beside, colour}});
            markers_.push_back({above.center() - QPointF(0, scaled(9)), labelOf(first)});
            markers_.push_back({beside.center() - QPointF(scaled(9), 0), labelOf(first)});
        }
    }

    /// Lengths go by the logarithm of the magnitude, so that small negative eigenvalues show.
    void addSpectrum(const QRectF& area) {
        const std::vector<double> values = barsOf(gram_);
        if (values.empty()) {
            return;
        }
        const bool all = std::ssize(values) == gram_.positiveCount() + gram_.negativeCount();
        const Formula title = words(all ? tr("Non-zero eigenvalues, log scale")
                                        : tr("Top %1 eigenvalues by size, log scale").arg(values.size()));
        const double width = FormulaBox(title, scaled(11)).width();
        addLabel(title, area.topLeft() + QPointF(std::clamp(area.width() - width, 0.0, scaled(54)), 0),
                 Qt::AlignLeft | Qt::AlignTop, {},
                 std::clamp(std::floor(11 * area.width() / width), 6.0, 11.0));
        const double floor = std::floor(std::log10(magnitude(std::ranges::min(values, {}, magnitude)))) - 1;
        const auto decades = [floor](double value) {
            return std::copysign(std::log10(magnitude(value)) - floor, value);
        };
        const double top = std::max(0.0, decades(values.front()));
        const double bottom = std::min(0.0, decades(values.back()));

        const QRectF plot =
            area.adjusted(scaled(54), scaled(width + scaled(54) > area.width() ? 22 : 10), 0, -scaled(7));
        const double unit = std::max(1.0, plot.height() - scaled(8)) / (top - bottom);
        const double zero = plot.top() + scaled(8) + top * unit;
        const double pitch = std::min(plot.width() / static_cast<double>(values.size()), scaled(44));
        for (int k = 0; k < std::ssize(values); ++k) {
            const QRectF rect(plot.left() + (k + 0.14) * pitch, zero, 0.72 * pitch,
                              -decades(values[k]) * unit);
            bars_.push_back({rect.normalized(), values[k] < 0 ? theme().warning : theme().softInk});
        }
        rules_.emplace_back(plot.left(), zero, plot.right(), zero);
        const auto tick = [&](double value, double y) {
            addLabel(words(numberText(value)), {plot.left() - scaled(4), y}, Qt::AlignRight,
                     value < 0 ? theme().warning : theme().softInk);
        };
        bool zeroFits = true;
        for (const double end :
             {values.front() > 0 ? values.front() : 0, values.back() < 0 ? values.back() : 0}) {
            if (end != 0) {
                tick(end, zero - decades(end) * unit);
                zeroFits = zeroFits && std::abs(decades(end)) * unit > scaled(12);
            }
        }
        if (zeroFits) {
            tick(0, zero);
        }
    }

    void draw(QPainter& painter) const override {
        painter.drawImage(map_, picture_);
        for (const Bar& bar : bars_) {
            painter.fillRect(bar.rect, bar.colour);
        }
        const double band = std::max(cell(), scaled(3));
        for (const int row : litRows_) {
            const double start = (row + 0.5) * cell() - band / 2;
            painter.fillRect(QRectF(map_.left(), map_.top() + start, map_.width(), band), theme().lit);
            painter.fillRect(QRectF(map_.left() + start, map_.top(), band, map_.height()), theme().lit);
        }
        painter.setPen(QPen(theme().border, scaled(1)));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(map_);
        for (const QLineF& rule : rules_) {
            painter.drawLine(rule);
        }
        paintMarkers(painter, markers_, scaled(4), theme());
    }

    std::shared_ptr<const OrderedGram> matrix_;
    const Gram& gram_;
    std::shared_ptr<const Problem> problem_;
    QRectF map_;
    QImage picture_;
    std::vector<Bar> bars_;
    std::vector<QLineF> rules_;
    std::vector<Marker> markers_;
    std::vector<int> litRows_;
};

} // namespace

std::shared_ptr<const OrderedGram> OrderedGram::of(const Kernel& kernel, const Samples& training) {
    std::vector<int> samples = sampleByClass(training.classes, mostRows);
    std::ranges::sort(samples, {},
                      [&](int i) { return std::tuple(training.classes[i], training.inputs(i, 0), i); });
    std::optional<Gram> gram = Gram::of(kernel, training.inputs.picked(samples));
    return gram ? std::make_shared<OrderedGram>(OrderedGram{kernel, std::move(samples), std::move(*gram)})
                : nullptr;
}

std::shared_ptr<const Figure> gramFigure(const std::shared_ptr<const OrderedGram>& matrix,
                                         const Showing& showing, const Page& page) {
    return std::make_shared<GramFigure>(matrix, showing, page);
}

} // namespace halfplane
