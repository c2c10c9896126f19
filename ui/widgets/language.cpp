#include "ui/widgets/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QMutex>
#include <QTranslator>

#include <array>

namespace halfplane {
namespace {

/// The kinds of file in Qt's dialog, which Qt 6.4's own Chinese lacks. Naming them puts them in our
/// catalogue.
[[maybe_unused]] constexpr std::array fileKinds{QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Shortcut"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

/// In Qt 6.11 a translator gives nothing to a thread that asks while another one does, so they take turns.
class SharedTranslator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        const QMutexLocker lock(&mutex_);
        return QTranslator::translate(context, source, comment, n);
    }

private:
    mutable QMutex mutex_;
};

} // namespace

void setLanguage(const QString& code) {
    const bool chinese =
        code == "zh" || (code != "en" && QLocale::system().uiLanguages().value(0).startsWith("zh"));
    QLocale::setDefault(chinese ? QLocale(QLocale::Chinese, QLocale::China) : QLocale(QLocale::English));
    qDeleteAll(qApp->findChildren<QTranslator*>());
    if (!chinese) {
        return;
    }
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN",
                                QString(":/translations/halfplane_zh_CN")}) {
        if (auto* translator = new SharedTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace halfplane
