#include "tests/ui/window/legibility/layout_check.h"

#include "tests/ui/window/legibility/paint_record.h"
#include "ui/window/details/chart_panel.h"
#include "ui/window/stage/plot_widget.h"

#include <QAbstractButton>
#include <QDirIterator>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitterHandle>

namespace halfplane::testing {
namespace {

/// Boxes around letters meet by this much in ordinary kerning.
constexpr double tolerance = 1.5;
constexpr QChar ellipsis = u'…';

QString kindOf(const QWidget& widget) {
    return QString(widget.metaObject()->className()).remove("halfplane::");
}

/// With the nearest of the program's own classes around it, to find it by.
QString nameOf(const QWidget& widget) {
    const QWidget* owner = widget.parentWidget();
    while (owner && kindOf(*owner).startsWith('Q')) {
        owner = owner->parentWidget();
    }
    const QString text = widget.property("text").toString().left(40);
    const QString label = text.isEmpty() ? widget.objectName() : text;
    return (owner ? kindOf(*owner) + "/" : "") + kindOf(widget) + (label.isEmpty() ? "" : " “" + label + "”");
}

bool isViewport(const QWidget* widget) {
    const auto* area = widget ? qobject_cast<QAbstractScrollArea*>(widget->parentWidget()) : nullptr;
    return area && area->viewport() == widget;
}

/// These lie over others on purpose: a splitter's grip is wider than its line, and a veil lets clicks
/// through.
bool floats(const QWidget& widget) {
    return qobject_cast<const QSplitterHandle*>(&widget) || widget.objectName() == "notice" ||
           widget.testAttribute(Qt::WA_TransparentForMouseEvents);
}

QList<QWidget*> shownChildren(const QWidget& parent) {
    QList<QWidget*> children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* each) { return !each->isVisible() || each->isWindow(); });
    return children;
}

/// All that the program itself can say, in every language.
const QString& ownWords() {
    static const QString words = [] {
        QString all;
        for (QDirIterator files(HALFPLANE_SOURCE_DIR "/resources", {"*.ts", "*.json", "*.halfplane*"},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly)) {
                all += QString::fromUtf8(file.readAll()).remove("&amp;").remove(' ');
            }
        }
        return all;
    }();
    return words;
}

/// "Open…" and "1, …, 9" were written so.
bool isElided(const QString& line) {
    for (qsizetype at = line.indexOf(ellipsis); at >= 0; at = line.indexOf(ellipsis, at + 1)) {
        const QString before = line.first(at).remove(' ');
        static const QRegularExpression filledIn(R"(.*\d(?=\D))");
        if (!before.endsWith(',') && !ownWords().contains(before.right(4).remove(filledIn) + ellipsis)) {
            return true;
        }
    }
    return false;
}

/// A change of font breaks a line into stretches, and a formula is painted word by word.
QStringList linesOf(const std::vector<PaintedText>& texts) {
    QStringList lines;
    const PaintedText* last = nullptr;
    for (const PaintedText& each : texts) {
        if (!last || std::abs(each.start.y() - last->start.y()) > 1 ||
            std::abs(each.ink.left() - last->ink.right()) > 12 || each.text.isEmpty()) {
            lines << QString();
        }
        lines.last() += each.text.isEmpty() ? "," : each.text;
        last = &each;
    }
    return lines;
}

QString quoted(const PaintedText& painted) {
    return painted.text.isEmpty() ? "a formula" : "“" + painted.text + "”";
}

PaintRecord paintingOf(QWidget& widget) {
    return recordPainting(widget.size(), [&widget](QPainter& painter) {
        widget.render(&painter, {}, {}, {});
        // These show only a picture of what they drew earlier.
        if (const auto* plot = qobject_cast<PlotWidget*>(&widget)) {
            plot->live().plot().paint(painter);
        } else if (const auto* panel = qobject_cast<ChartPanel*>(&widget); panel && panel->chart()) {
            panel->chart()->paint(painter);
        }
    });
}

class LayoutCheck {
public:
    const QStringList& faults() const { return faults_; }

    void visit(QWidget& widget) {
        checkSize(widget);
        if (widget.size().isEmpty()) {
            return;
        }
        checkScrolling(widget);
        checkPainting(widget);
        const QList<QWidget*> children = shownChildren(widget);
        checkPlaces(widget, children);
        for (QWidget* child : children) {
            visit(*child);
        }
    }

private:
    void add(const QWidget& widget, const QString& fault) { faults_ << nameOf(widget) + ": " + fault; }

    void checkPlaces(const QWidget& parent, QList<QWidget*> children) {
        children.removeIf([](const QWidget* each) { return floats(*each) || each->size().isEmpty(); });
        while (!children.isEmpty()) {
            const QWidget& child = *children.takeFirst();
            const QRect place = child.geometry();
            const bool tooWide = place.left() < 0 || place.right() >= parent.width();
            if (isViewport(&parent) ? tooWide : !parent.rect().contains(place)) {
                add(child, "is cut by its parent");
            }
            for (const QWidget* other : children) {
                if (place.intersects(other->geometry())) {
                    add(child, "overlaps " + nameOf(*other));
                }
            }
        }
    }

    /// Qt does not even paint the lines that a label has no room for.
    void checkSize(const QWidget& widget) {
        if (const auto* label = qobject_cast<const QLabel*>(&widget); label && !label->text().isEmpty()) {
            const bool fits = label->wordWrap() ? label->heightForWidth(label->width()) <= label->height() + 1
                                                : label->sizeHint().width() <= label->width() + 1;
            if (!fits) {
                add(widget, "is too small for its text");
            }
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            if (button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() > button->width()) {
                add(widget, "is too small for its text");
            }
        } else if (const auto* header = qobject_cast<const QHeaderView*>(&widget);
                   header && header->orientation() == Qt::Horizontal && header->model()) {
            for (int section = 0; section < header->count(); ++section) {
                const QString title = header->model()->headerData(section, Qt::Horizontal).toString();
                if (!header->isSectionHidden(section) &&
                    header->fontMetrics().size(0, title).width() > header->sectionSize(section)) {
                    add(widget, "has too narrow a column for “" + title + "”");
                }
            }
        }
    }

    void checkScrolling(const QWidget& widget) {
        if (const auto* area = qobject_cast<const QAbstractScrollArea*>(&widget);
            area && area->horizontalScrollBar()->maximum() > 0) {
            add(widget, "scrolls sideways");
        }
    }

    void checkPainting(QWidget& widget) {
        const std::vector<PaintedText> texts = paintingOf(widget).texts;
        for (const QString& line : linesOf(texts)) {
            if (isElided(line)) {
                add(widget, "elides “" + line + "”");
            }
        }
        for (auto one = texts.begin(); one != texts.end(); ++one) {
            if (isCut(*one, widget)) {
                add(widget, "cuts " + quoted(*one));
            }
            for (auto other = one + 1; other != texts.end(); ++other) {
                // Within a formula, hats and scripts reach into their neighbours' boxes.
                const bool oneFormula = (one->text.isEmpty() || other->text.isEmpty()) && other - one <= 3;
                if (const QRectF shared = one->ink & other->ink;
                    !oneFormula && shared.width() > tolerance && shared.height() > tolerance) {
                    add(widget, "paints " + quoted(*other) + " over " + quoted(*one));
                }
            }
        }
    }

    /// What scrolls may be cut above and below.
    static bool isCut(const PaintedText& painted, const QWidget& widget) {
        const QRectF whole = widget.rect();
        const QRectF room = (painted.clip.isNull() ? whole : whole & painted.clip)
                                .adjusted(-tolerance, -tolerance, tolerance, tolerance);
        if (isViewport(&widget)) {
            return painted.ink.left() < room.left() || painted.ink.right() > room.right();
        }
        return !room.contains(painted.ink);
    }

    QStringList faults_;
};

} // namespace

QStringList layoutFaults(QWidget& window) {
    LayoutCheck check;
    check.visit(window);
    QStringList faults = check.faults();
    faults.removeDuplicates();
    return faults;
}

} // namespace halfplane::testing
