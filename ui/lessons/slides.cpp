#include "ui/lessons/slides.h"

#include "ui/explain/typesetting/formula_box.h"
#include "ui/export/picture.h"
#include "ui/files/atomic_write.h"
#include "ui/lessons/page_view.h"
#include "ui/models/frame_display.h"
#include "ui/models/medium.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace halfplane {
namespace {

using Style = SlideParagraph::Style;
using Text = std::vector<SlideParagraph>;

constexpr QSize slideSize(1280, 720); // 13⅓ inches wide at 96 dpi
constexpr double margin = 48;
constexpr double bodyTop = 112;
constexpr double bodyHeight = 556;
constexpr double gutter = 28;
constexpr double captionHeight = 50;

void operator+=(Text& text, const Text& more) {
    text.insert(text.end(), more.begin(), more.end());
}

Text labelled(const QString& label, Text text) {
    if (!text.empty()) {
        text.insert(text.begin(), {words(label), Style::Label});
    }
    return text;
}

QString letterOf(std::size_t choice) {
    return QChar(u'A' + static_cast<int>(choice));
}

QRectF textRect(const Slides::Slide& slide) {
    const double beside = slide.views.size() > 1 ? 350 : 450;
    return {margin, bodyTop, slide.scene ? beside : slideSize.width() - 2 * margin, bodyHeight};
}

QRectF figureRect(const Slides::Slide& slide) {
    const double left = textRect(slide).right() + gutter;
    return {left, bodyTop, slideSize.width() - margin / 2 - left,
            bodyHeight - (slide.caption.isEmpty() ? 0 : captionHeight)};
}

/// A chart goes under the other view, and any other beside it.
QRectF viewRect(const Slides::Slide& slide, qsizetype which) {
    QRectF rect = figureRect(slide);
    if (slide.views.size() > 1 && slide.views.last() == "chart") {
        const double split = rect.top() + std::round(0.62 * rect.height());
        which == 0 ? rect.setBottom(split - 6) : rect.setTop(split);
    } else if (slide.views.size() > 1) {
        const double split = std::round(rect.left() + 0.45 * rect.width());
        if (which == 0 || slide.views.last() != "step") { // only cards gain from all the height
            rect.setHeight(std::min(rect.height(), 470.0));
        }
        which == 0 ? rect.setRight(split - 6) : rect.setLeft(split + 6);
    }
    return rect;
}

/// What the page shows beside its plot, or in its place. A panel of all the cards is too much for a slide.
QStringList viewsOf(const LessonPage& page, const Showing& showing, bool predicting) {
    if (const QString staged = Picture::stagedView(showing); staged != "plot") {
        return staged.split('+');
    }
    if (!showing.frame->model || showing.frame->scene.comparing()) {
        return {"plot"};
    }
    // The faded cards of phases still to come would hold the solution of a task to step through them.
    const bool foretell = page.task && showing.frame->phasesLeft > 0 &&
                          showing.frame->phasesLeft == page.start.position.phasesLeft;
    const bool fewCards = !foretell && (!page.cards.isEmpty() || page.level == LessonPage::Level::Words);
    if (page.shows(part::panel, predicting) && page.view != "plot" && (page.view != "step" || fewCards) &&
        Picture::offers(*showing.frame, page.view)) {
        return {"plot", page.view};
    }
    const bool asksForChart = page.shows(part::chart, predicting) && page.controls != LessonPage().controls;
    return asksForChart && showing.frame->step > 1 ? QStringList{"plot", "chart"} : QStringList{"plot"};
}

/// Where the answer shows. A task that follows must not be solved yet, and a prediction that is checked with
/// other weights is checked on a model that the student never sees.
SavedScene sceneOfAnswer(const LessonPage& page) {
    const auto weightsOf = [](const SavedScene& saved) {
        const OptionValues& options = saved.scene.model.options();
        return options.contains("weights") ? options.at("weights") : OptionValue();
    };
    const Prediction& prediction = *page.prediction;
    SavedScene scene = page.start;
    if (page.task) {
        return scene;
    }
    if (prediction.after) {
        return weightsOf(*prediction.after) == weightsOf(scene) ? *prediction.after : scene;
    }
    if (prediction.claims.isEmpty() && prediction.fact.isEmpty() && page.controls.contains(control::run) &&
        scene.position.step == 0) {
        scene.position = {Position::end}; // where the lesson itself would go next
    }
    return scene;
}

/// Smaller if it must be, and wrapped if that is not enough.
Painting headline(const QString& text, const QRectF& rect, int pixels, const Theme& theme) {
    const int flags = Qt::TextWordWrap | Qt::AlignBottom | Qt::TextDontClip;
    const auto heightAt = [&](int size) {
        return QFontMetricsF(theme.font(size, QFont::DemiBold)).boundingRect(rect, flags, text).height();
    };
    while (pixels > 8 && heightAt(pixels) > rect.height()) {
        --pixels;
    }
    return [=](QPainter& painter) {
        painter.setFont(theme.font(pixels, QFont::DemiBold));
        painter.setPen(theme.ink);
        painter.drawText(rect, flags, text);
    };
}

Painting remark(const QString& text, const QRectF& rect, double pixels, const Theme& theme) {
    FormulaBox box(words(text), pixels, rect.width());
    while (pixels > 6 && box.height() > rect.height()) {
        box = {words(text), --pixels, rect.width()};
    }
    return [=](QPainter& painter) { box.paint(painter, rect.topLeft(), theme.softInk); };
}

} // namespace

Slides::Slides(Lesson lesson, Theme theme, const ExportProgress& progress)
    : lesson_(std::move(lesson)), canvas_{slideSize, 96, theme} {
    canvas_.theme.bandedRegions = true;
    for (int index = 0; index < lesson_.pageCount(); ++index) {
        progress.reach(tr("Working through the pages"), index, lesson_.pageCount());
        addPage(index, progress);
    }
    Text recap;
    for (const QString& line : lesson_.recap.shown().split('\n')) {
        recap += slideParagraphs(line, Style::Body, QStringLiteral("•"));
    }
    if (!recap.empty()) {
        add({tr("Recap")}, recap);
    }
}

void Slides::addPage(int index, const ExportProgress& progress) {
    const LessonPage& page = lesson_.pages[index];
    Text text = slideParagraphs(page.text.shown(), Style::Body);
    if (const std::optional<Prediction>& prediction = page.prediction) {
        text += labelled(tr("Question"), slideParagraphs(prediction->question.shown(), Style::Strong));
        for (std::size_t choice = 0; choice < prediction->choices.size(); ++choice) {
            text += slideParagraphs(prediction->choices[choice].shown(), Style::Body, letterOf(choice));
        }
        add(slideOf(index, page.start, Moment::Predicting, progress), std::exchange(text, {}));

        Text answer = slideParagraphs(prediction->question.shown(), Style::Soft);
        answer += labelled(tr("Answer"),
                           slideParagraphs(prediction->answerText().shown(), Style::Strong,
                                           prediction->typed() ? QString() : letterOf(prediction->answer)));
        answer += slideParagraphs(prediction->explanation.shown(), Style::Body);
        add(slideOf(index, sceneOfAnswer(page), Moment::Settled, progress), answer);
    }
    if (page.task) {
        text += labelled(tr("Task"), slideParagraphs(page.task->text.shown(), Style::Strong));
    }
    if (page.task || !page.prediction) {
        add(slideOf(index, page.start, Moment::Settled, progress), text);
    }
    if (page.task && (page.task->solution || !page.task->done.empty())) {
        Text done = slideParagraphs(page.task->text.shown(), Style::Soft);
        done.push_back({words(tr("Solution")), Style::Label});
        done += slideParagraphs(page.task->done.empty() ? tr("As in the figure.") : page.task->done.shown(),
                                Style::Strong);
        add(slideOf(index, page.task->solution.value_or(page.start), Moment::Settled, progress), done);
    }
}

Slides::Slide Slides::slideOf(int index, const SavedScene& saved, Moment moment,
                              const ExportProgress& progress) const {
    const LessonPage& page = lesson_.pages[index];
    const bool predicting = moment == Moment::Predicting;
    const View view =
        withPageParts(page, predicting, withPageLayout(page, onMedium(saved.view, Medium::Paper)));
    const Showing showing = RunWalk(saved.scene, view, progress).at(saved.position);
    return {.heading = page.title.empty() ? lesson_.title.shown() : page.title.shown(),
            .scene = showing,
            .views = viewsOf(page, showing, predicting),
            .legend = page.shows(part::legend, predicting),
            .caption = showing.frame->model && page.shows(part::sentence, predicting)
                           ? sentenceOf(showing).text
                           : QString(),
            .page = index + 1};
}

void Slides::add(Slide slide, const std::vector<SlideParagraph>& text) {
    for (Text& run : inSlidefuls(text, textRect(slide).size())) {
        slide.text = std::move(run);
        slides_.push_back(slide);
    }
}

void Slides::drawCharts() {
    for (std::size_t index = 0; index < slides_.size(); ++index) {
        if (const qsizetype which = slides_[index].views.indexOf("chart"); which >= 0) {
            charts_[index] = viewOf(slides_[index], which);
        }
    }
}

Painting Slides::viewOf(const Slide& slide, qsizetype which) const {
    const QRectF rect = viewRect(slide, which);
    Page page{rect.size(), 1.25, canvas_.theme};
    page.theme.scale = slide.views.size() > 1 ? 1.05 : 1.25;
    return placed(Picture::ofView(*slide.scene, slide.views[which], page, slide.legend), rect.topLeft());
}

Painting Slides::titlePage() const {
    const Theme& theme = canvas_.theme;
    const double left = 2.5 * margin;
    const double width = slideSize.width() - 2 * left;
    return layered({headline(lesson_.title.shown(), {left, 130, width, 230}, 60, theme),
                    [=](QPainter& painter) { painter.fillRect(QRectF(left, 384, 96, 6), theme.accent); },
                    remark(lesson_.chapter.shown(), {left, 414, width, 120}, 28, theme),
                    remark(QStringLiteral("Halfplane"), {left, 640, width, 30}, 16, theme)});
}

Painting Slides::pageOf(std::size_t index) const {
    const Slide& slide = slides_[index];
    const Theme& theme = canvas_.theme;
    const double width = slideSize.width() - 2 * margin;
    const QRectF text = textRect(slide);
    const QString place = QString("%1 / %2").arg(index + 2).arg(slides_.size() + 1);
    std::vector layers{headline(slide.heading, {margin, 22, width, 68}, 34, theme),
                       placed(slideText(slide.text, text.size(), theme), text.topLeft()),
                       remark(lesson_.title.shown(), {margin, 684, width - 100, 22}, 13, theme),
                       remark(place, {slideSize.width() - margin - 36, 684, 70, 22}, 13, theme)};
    for (qsizetype which = 0; which < slide.views.size(); ++which) {
        layers.push_back(slide.views[which] == "chart" ? charts_.at(index) : viewOf(slide, which));
    }
    const QRectF figure = figureRect(slide).adjusted(40, 0, -12, 0);
    layers.push_back(remark(slide.caption,
                            {figure.left(), figure.bottom() + 6, figure.width(), captionHeight}, 16, theme));
    return layered(std::move(layers));
}

std::vector<Painting> Slides::pages(const ExportProgress& progress) const {
    std::vector all{titlePage()};
    for (std::size_t index = 0; index < slides_.size(); ++index) {
        progress.reach(tr("Drawing the slides"), static_cast<int>(index), static_cast<int>(slides_.size()));
        all.push_back(pageOf(index));
    }
    return all;
}

void Slides::save(const QString& path, const ExportProgress& progress) const {
    const QByteArray bytes = canvas_.pdf(pages(progress), lesson_.title.shown());
    progress.reach(tr("Drawing the slides"));
    writeAtomically(path, bytes);
}

} // namespace halfplane
