#include "app/command_line.h"
#include "app/commands.h"

#include <map>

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
        };
        const auto command = commands.find(argc > 1 ? argv[1] : "");
        return (command == commands.end() ? openWindow : command->second)(argc, argv);
    } catch (const std::bad_alloc&) {
        note(QCoreApplication::translate("CommandLine", "There is not enough memory for this."));
    } catch (const std::exception& error) {
        note(QString::fromUtf8(error.what()));
    }
    return 2;
}
