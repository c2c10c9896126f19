#include "app/command_line.h"
#include "app/commands.h"
#include "ui/widgets/language.h"
#include "ui/window/preferences.h"

#include <map>

namespace {

QString language; // a start-up routine can be given nothing

/// Wanted before any parser exists, since a parser's own help is translated.
QString languageFlag(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    QString code;
    for (qsizetype index = 1; index < arguments.size() && arguments[index] != "--"; ++index) {
        if (arguments[index] == "--language") {
            code = arguments.value(index + 1);
        } else if (arguments[index].startsWith("--language=")) {
            code = arguments[index].section('=', 1);
        }
    }
    return code;
}

} // namespace

int main(int argc, char** argv) {
    using namespace halfplane;
    QCoreApplication::setOrganizationName("Halfplane");
    QCoreApplication::setApplicationName("Halfplane");
    QCoreApplication::setApplicationVersion(HALFPLANE_VERSION);
    try {
        const std::map<std::string_view, int (*)(int&, char**)> commands{
            {"train", train},
            {"render", render},
            {"inspect", inspect},
            {"lessons", lessons},
        };
        const auto command = commands.find(argc > 1 ? argv[1] : "");
        language = languageFlag(argc, argv);
        if (language.isEmpty() && command == commands.end()) {
            language = Preferences::load().language;
        }
        qAddPreRoutine([] { setLanguage(language); });
        return (command == commands.end() ? openWindow : command->second)(argc, argv);
    } catch (const std::bad_alloc&) {
        note(QCoreApplication::translate("CommandLine", "There is not enough memory for this."));
    } catch (const std::exception& error) {
        note(QString::fromUtf8(error.what()));
    }
    return 2;
}
