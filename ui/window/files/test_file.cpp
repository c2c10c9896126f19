#include "ui/window/files/test_file.h"

#include "ui/explain/prose_text.h"
#include "ui/files/import/new_rows.h"
#include "ui/files/import/read_table.h"
#include "ui/files/read_file.h"
#include "ui/files/scene_file.h"
#include "ui/files/text.h"
#include "ui/scene/document.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/question.h"
#include "ui/widgets/style.h"

#include <QFileInfo>

namespace halfplane {
namespace {

class TestFile {
    Q_DECLARE_TR_FUNCTIONS(TestFile)

public:
    static void open(Document& document, QWidget& window, const QString& path, const QString& encoding) {
        try {
            const QByteArray bytes = readFile(path);
            if (isScene(path, bytes)) {
                throw FileError(tr("This is a scene, not a data file."));
            }
            const NewRows rows = readNewRows(readTable(bytes, encoding), document.scene().data, true);
            const QString name = QFileInfo(path).fileName();
            document.edit(tr("Test on %1").arg(name), [&](Scene& scene) { addTestRows(scene, rows); });
            addRecentFile(path);
            const QStringList done{
                tr("Test points from %1: %2. They are drawn hollow, and the Test tab has their score.")
                    .arg(name, grouped(rows.rows.size()))};
            showNotice(window, sentences(done + rows.notes));
        } catch (const EncodingError& error) {
            if (encoding.isEmpty() || error.callsForGbk()) {
                offerChinese(document, window, path, error);
            } else {
                showError(window, inFile(path, error));
            }
        } catch (const FileError& error) {
            showError(window, inFile(path, error));
        }
    }

private:
    static void offerChinese(Document& document, QWidget& window, const QString& path,
                             const EncodingError& error) {
        const QString chinese = error.callsForGbk() ? "GBK" : "GB18030";
        ask(window,
            sentences({inFile(path, error), tr("Unless Chinese Excel saved it, save it again as UTF-8.")}),
            {{tr("Read as Chinese (%1)").arg(chinese), QMessageBox::AcceptRole,
              [&document, &window, path, chinese] { open(document, window, path, chinese); }},
             {tr("Cancel"), QMessageBox::RejectRole, [] {}}});
    }
};

} // namespace

void chooseTestFile(Document& document, QWidget& window) {
    chooseFileToOpen(window, TestFile::tr("All files (*)"), [&document, &window](const QString& path) {
        TestFile::open(document, window, path, {});
    });
}

} // namespace halfplane
