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
    files.add(path, a4.pdf(pages, handouts.front().title));
    return {};
}

} // namespace halfplane
