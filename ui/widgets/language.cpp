#include "ui/widgets/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace halfplane {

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
        if (auto* translator = new QTranslator(qApp); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace halfplane
