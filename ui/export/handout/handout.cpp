#include "ui/export/handout/handout.h"

#include "ui/export/handout/markdown.h"
#include "ui/files/atomic_write.h"

#include <algorithm>

namespace halfplane {

QStringList addHandouts(FileSet& files, std::span<const Handout> handouts, const Theme& theme,
                        const QString& path, const ExportProgress& progress) {
    if (path.endsWith(".md", Qt::CaseInsensitive)) {
        return addMarkdown(files, handouts, theme, path, progress);
    }
    const Canvas a4 = handoutCanvas(theme);
    std::vector<Painting> pages;
    for (const Handout& handout : handouts) {
        std::ranges::move(pagesOf(handout, a4, progress), std::back_inserter(pages));
    }
    const auto count = static_cast<int>(pages.size());
    for (int index = 0; index < count; ++index) { // writing a class's worth takes long enough to be cancelled
        pages[index] = [&progress, index, count, page = std::move(pages[index])](QPainter& painter) {
            progress.reach(Handout::tr("Setting the pages"), index, count);
            page(painter);
        };
    }
    files.add(path, a4.pdf(pages, handouts.front().title));
    return {};
}

} // namespace halfplane
