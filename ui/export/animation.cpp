#include "ui/export/animation.h"

#include "ui/export/companions.h"
#include "ui/export/gif_writer.h"

#include <algorithm>

namespace halfplane {

Animation::Animation(RunWalk& run, std::vector<Step> steps, PictureOptions options, ExportProgress progress)
    : run_(run), steps_(std::move(steps)), options_(std::move(options)), progress_(std::move(progress)) {}

QImage Animation::frame(int index) {
    return options_.canvas.image(Picture::ofMoment(run_.at({steps_[index]}), steps_.back(), options_));
}

int Animation::delayOf(int index) const {
    // It starts slowly enough to follow single updates, gathers speed, and rests on the result.
    const double slowest = options_.caption ? 160 : 80;
    const double cruising = std::clamp(800.0 / count(), 6.0, slowest);
    return index + 1 == count() ? 250 : qRound(std::max(cruising, slowest * std::pow(0.82, index)));
}

void Animation::writeGif(QIODevice& device) {
    constexpr int mostSamples = 6;
    std::vector<QImage> samples;
    for (const Step index : pacedSteps(count() - 1, mostSamples)) {
        progress_.reach(tr("Choosing the colours"));
        samples.push_back(frame(static_cast<int>(index)));
    }
    const Theme& theme = options_.canvas.theme;
    std::vector<QColor> exact{theme.paper, theme.ink, theme.accent, theme.warning};
    for (const int label : run_.at({0}).frame->problem->labels) {
        exact.push_back(theme.classes.at(label));
    }
    GifWriter gif(device, samples, exact);
    samples.clear();
    for (int index = 0; index < count(); ++index) {
        progress_.reach(tr("Frame %1 of %2").arg(index + 1).arg(count()), index, count());
        gif.add(frame(index), delayOf(index));
    }
}

QStringList Animation::savePngs(const QString& path) {
    FileSet files;
    NumberedPictures frames = NumberedPictures::framesOf(path);
    for (int index = 0; index < count(); ++index) {
        progress_.reach(tr("Frame %1 of %2").arg(index + 1).arg(count()), index, count());
        frames.add(files, frame(index));
    }
    QStringList notes = frames.removeRest(files);
    files.commit();
    return notes;
}

} // namespace halfplane
