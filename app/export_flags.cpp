#include "app/export_flags.h"

#include "app/training.h"

namespace halfplane {
namespace {

struct ExportFlags {
    Q_DECLARE_TR_FUNCTIONS(ExportFlags)
};

} // namespace

Theme themeOf(const CommandLine& line) {
    return std::array{Theme::light(), Theme::dark(), Theme::print()}.at(
        line.choice("theme", {"light", "dark", "print"}).value_or(0));
}

std::vector<Step> pickedSteps(const CommandLine& line, int most) {
    const std::optional<std::vector<Step>> picked = readSteps(line.text("pick"), most);
    if (!picked) {
        throw UsageError(ExportFlags::tr("--pick must list at most %1 steps, such as 0,1,5-8,end, not “%2”.")
                             .arg(most)
                             .arg(line.text("pick")));
    }
    return *picked;
}

void refuseIdle(const CommandLine& line, const QStringList& names) {
    for (const QString& name : names) {
        if (line.has(name)) {
            throw UsageError(ExportFlags::tr("--%1 does not apply to this kind of export.").arg(name));
        }
    }
}

void runExport(const std::function<QStringList(const ExportProgress&)>& work) {
    QStringList notes;
    {
        StatusLine status;
        notes = work({.report = [&status](const QString& activity, int /*done*/, int /*total*/) {
            status.show(activity);
        }});
    }
    for (const QString& sentence : std::as_const(notes)) {
        note(sentence);
    }
}

} // namespace halfplane
