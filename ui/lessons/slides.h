#pragma once

#include "ui/export/canvas.h"
#include "ui/export/run_walk.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/slide_text.h"

namespace halfplane {

/// A lesson as 16:9 slides: a title, each page's text beside its figure, each answer and each task's
/// solution on the slide after it, and the recap.
class Slides {
public:
    struct Slide {
        QString heading;
        std::vector<SlideParagraph> text;
        std::optional<Showing> scene;
        QStringList views; ///< One or two of the scene's.
        bool legend = false;
        QString caption;
        int page = 0; ///< Of the lesson, from 1; 0 for the recap.
    };

    /// Trains every page's scenes, on any thread. Throws ExportCancelled.
    Slides(Lesson lesson, Theme theme, const ExportProgress& progress);

    /// After the title's. A text too long for one slide goes on over several.
    const std::vector<Slide>& slides() const { return slides_; }

    /// On the GUI thread, before the rest, which any thread may do.
    void drawCharts();

    std::vector<Painting> pages(const ExportProgress& progress) const;
    /// As a PDF. Throws FileError or ExportCancelled, and then leaves no file.
    void save(const QString& path, const ExportProgress& progress) const;

private:
    enum class Moment { Predicting, Settled };

    void addPage(int index, const ExportProgress& progress);
    Slide slideOf(int index, const SavedScene& saved, Moment moment, const ExportProgress& progress) const;
    void add(Slide slide, const std::vector<SlideParagraph>& text);

    Painting titlePage() const;
    Painting pageOf(std::size_t index) const;
    Painting viewOf(const Slide& slide, qsizetype which) const;

    Lesson lesson_;
    Canvas canvas_;
    std::vector<Slide> slides_;
    std::map<std::size_t, Painting> charts_; ///< By slide.

    Q_DECLARE_TR_FUNCTIONS(Slides)
};

} // namespace halfplane
