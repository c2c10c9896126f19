#include "ui/widgets/style.h"

#include <QApplication>
#include <QEvent>
#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPalette>
#include <QPushButton>

namespace halfplane {
namespace {

Theme& storedTheme() {
    static Theme theme = Theme::light();
    return theme;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.ink, 0.35));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.softInk);
    palette.setColor(QPalette::Highlight, theme.tint(theme.positive(), 0.25));
    palette.setColor(QPalette::Link, theme.positive());
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@paper", theme.paper},     {"@panel", theme.panel},
        {"@well", theme.well},       {"@border", theme.border},
        {"@ink", theme.ink},         {"@softInk", theme.softInk},
        {"@warning", theme.warning}, {"@faintInk", theme.tint(theme.ink, 0.35)},
        {"@focus", theme.positive()}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@tone", theme.paper.lightness() > 128 ? "light" : "dark")
        .replace("@small", QString("%1px").arg(theme.font(12).pixelSize()));
}

} // namespace

const Theme& currentTheme() {
    return storedTheme();
}

void applyTheme(const Theme& theme) {
    storedTheme() = theme;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
    }
    QApplication::setFont(theme.font(13));
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

bool isThemeChange(const QEvent& event) {
    return event.type() == QEvent::StyleChange;
}

QLabel* plainLabel(const QString& text, const QString& objectName) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(objectName);
    return label;
}

QPushButton* plainButton(const QString& text, const QString& objectName, const QString& toolTip) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setToolTip(toolTip);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* menuButton(const QString& text, const QString& objectName) {
    QPushButton* button = plainButton(text, objectName);
    button->setProperty("hasMenu", true);
    button->setMenu(new QMenu(text, button));
    return button;
}

void showError(QWidget& window, const QString& message) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Halfplane", {}, QMessageBox::Ok, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->open();
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace halfplane
