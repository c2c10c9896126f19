#include "tests/support/test.h"
#include "tests/ui/window/window_user.h"
#include "ui/models/registry.h"
#include "ui/widgets/language.h"
#include "ui/window/details/detail_tabs.h"

#include <QAbstractButton>
#include <QAbstractFileIconProvider>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QMutex>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

#include <algorithm>

namespace halfplane {
namespace {

using testing::WindowUser;

constexpr const char* cataloguePath = ":/translations/halfplane_zh_CN";

struct Message {
    QString context;
    QString source;
    QString comment;
};

QList<Message> messagesOf(QIODevice& linguistFile) {
    QList<Message> messages;
    QString context;
    for (QXmlStreamReader xml(&linguistFile); !xml.atEnd();) {
        const QString element =
            xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (element == "name") {
            context = xml.readElementText();
        } else if (element == "source") {
            messages.append({context, xml.readElementText()});
        } else if (element == "comment") {
            messages.last().comment = xml.readElementText();
        }
    }
    return messages;
}

QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(\d+|n)|\[\*\])");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found.insert(match.captured());
    }
    return found;
}

/// Notes what the running program asks for and the catalogue lacks. That finds words which are painted, and
/// strings that lupdate files under another context than tr() uses.
class Misses : public QTranslator {
public:
    Misses() : loaded_(load(cataloguePath) && QCoreApplication::installTranslator(this)) {}
    ~Misses() override { QCoreApplication::removeTranslator(this); }

    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        const QMutexLocker lock(&mutex_);
        if (context[0] != 'Q' && QTranslator::translate(context, source, comment, n).isEmpty()) {
            missed_.append(QString("%1: %2").arg(context, source));
        }
        return {};
    }

    QString list() const {
        const QMutexLocker lock(&mutex_);
        return loaded_ ? missed_.join('\n') : "no catalogue";
    }

private:
    mutable QMutex mutex_;
    mutable QStringList missed_;
    bool loaded_;
};

/// The texts with an English word in them. Keys, formats and names have capitals, and may stay.
QString englishIn(const QWidget& window) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts << widget->toolTip() << widget->accessibleName() << widget->accessibleDescription();
        if (qobject_cast<const QLabel*>(widget) || qobject_cast<const QAbstractButton*>(widget)) {
            texts << widget->property("text").toString();
        } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            for (int row = 0; row < box->count(); ++row) {
                texts << box->itemText(row);
            }
        }
    }
    for (const QAction* action : window.findChildren<QAction*>()) {
        texts << action->text();
    }
    static const QRegularExpression allowed(
        "<[^>]*>|[$].*[$]|Halfplane|Sigmoid|tanh|English|&Language|Shift|Ctrl|"
        "Home|Enter|Down|Page|Markdown|Excel|Adam|Cover|Mercer");
    static const QRegularExpression word("[A-Za-z][a-z]{3,}");
    return texts.replaceInStrings(allowed, {}).filter(word).join('\n');
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QSettings().clear();
        setLanguage("en");
    }

    /// To mend a failure, run "./dev translate" and fill in what it adds.
    void everyStringOfTheCodeIsTranslated() {
        const QTemporaryDir folder;
        QFile found(folder.filePath("found.ts"));
        QProcess lupdate;
        lupdate.setWorkingDirectory(HALFPLANE_SOURCE_DIR);
        lupdate.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                      {"-I", ".", "app", "ui", "-ts", found.fileName()});
        QVERIFY(lupdate.waitForFinished(300'000));
        // A warning means that it had to guess a context.
        const QByteArray warnings = lupdate.readAllStandardError();
        QVERIFY2(warnings.isEmpty(), warnings);
        QVERIFY(found.open(QFile::ReadOnly));
        const QList<Message> messages = messagesOf(found);
        QVERIFY(messages.size() > 1000);

        QTranslator catalogue;
        QVERIFY(catalogue.load(cataloguePath));
        QStringList faults;
        for (const auto& [context, source, comment] : messages) {
            const QString chinese =
                catalogue.translate(context.toUtf8(), source.toUtf8(), comment.toUtf8(), 1);
            if (chinese.isEmpty()) {
                faults << QString("untranslated in %1: %2").arg(context, source);
            } else if (placeholdersOf(chinese) != placeholdersOf(source)) {
                faults << QString("other placeholders in %1: %2").arg(context, source);
            }
        }
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }

    void theRunningWindowSwitches_data() {
        QTest::addColumn<QString>("model");
        QTest::newRow("perceptron") << "perceptron";
        QTest::newRow("bp") << "bp";
        QTest::newRow("svm") << "svm";
    }

    void theRunningWindowSwitches() {
        QFETCH(QString, model);
        const Misses misses;
        WindowUser user(testing::sceneOf(MainWindow::startingScene().data.points, model.toStdString()));
        user.click("Reset");
        user.click("Step");
        user.click("Step");
        const Scene scene = user.scene();
        const Position position = user.session().player().position();
        const QString english = user.sentence();
        QVERIFY(!englishIn(user.window()).isEmpty());

        user.choose("简体中文");
        QTRY_VERIFY(user.sentence().endsWith("。"));
        QVERIFY2(!user.sentence().contains("。 "), qUtf8Printable(user.sentence()));
        QStringList views{"step", "points"};
        for (const ModelView& view : allViews(presenterOf(scene.model))) {
            views << view.id;
        }
        for (const QString& view : views) {
            user.find<DetailTabs>().showView(view);
            user.settle();
            QCOMPARE(englishIn(user.window()), "");
        }
        QVERIFY(user.scene() == scene);
        QVERIFY(user.session().player().position() == position);

        user.choose("English");
        QTRY_COMPARE(user.sentence(), english);
        QCOMPARE(misses.list(), "");
    }

    void theDialogsSpeakChinese_data() {
        QTest::addColumn<QKeyCombination>("key");
        QTest::addColumn<QString>("label");
        QTest::newRow("export") << (Qt::CTRL | Qt::Key_E) << "格式";
        QTest::newRow("lesson editor") << (Qt::CTRL | Qt::Key_L) << "预览";
        QTest::newRow("shortcuts, without mnemonics") << QKeyCombination(Qt::Key_F1) << "另存为";
    }

    void theDialogsSpeakChinese() {
        QFETCH(QKeyCombination, key);
        QFETCH(QString, label);
        const Misses misses;
        setLanguage("zh");
        WindowUser user;
        user.press(key);
        const QDialog& dialog = user.find<QDialog>();
        QVERIFY(std::ranges::count(dialog.findChildren<QLabel*>(), label, &QLabel::text) > 0);
        QCOMPARE(englishIn(dialog), "");
        QCOMPARE(misses.list(), "");
    }

    void qtsOwnButtonsFollow() {
        setLanguage("zh");
        const QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Cancel);
        QVERIFY(box.button(QMessageBox::Cancel)->text().startsWith("取消"));
        QCOMPARE(QAbstractFileIconProvider().type(QFileInfo(HALFPLANE_SOURCE_DIR)), "文件夹");
    }
};

HALFPLANE_TEST(LanguageTest);

} // namespace halfplane

#include "language_test.moc"
