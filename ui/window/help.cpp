#include "ui/window/help.h"

#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/glossary_dialog.h"
#include "ui/window/manual/manual_window.h"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace halfplane {
namespace {

/// What, and its key; a heading has no key.
using Line = std::pair<QString, QString>;

QString withoutMnemonic(QString text) {
    static const QRegularExpression marks(R"(\(&?[A-Z]\)|&|…)");
    return text.remove(marks);
}

void addLines(const QMenu& menu, QList<Line>& lines) {
    for (const QAction* action : menu.actions()) {
        if (action->menu()) {
            addLines(*action->menu(), lines);
        } else if (!action->shortcut().isEmpty()) {
            // The text of Undo and Redo names the last edit, so they carry a plain one as their icon's text.
            lines.append(
                {withoutMnemonic(action->iconText()), action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

void showShortcuts(QMenuBar& bar) {
    QList<Line> lines;
    for (const QAction* title : bar.actions()) {
        lines.append({withoutMnemonic(title->text()), {}});
        addLines(*title->menu(), lines);
    }
    lines << QList<Line>{{Help::tr("On the plot"), {}},
                         {Help::tr("The other class"), Help::tr("Right button")},
                         {Help::tr("Snap to the grid"), Help::tr("Hold Shift")},
                         {Help::tr("Pan"), Help::tr("Ctrl+drag")},
                         {Help::tr("Zoom"), Help::tr("Wheel")},
                         {Help::tr("With the keyboard's pointer"), {}},
                         {Help::tr("Move it; finely with Shift"), Help::tr("Arrows")},
                         {Help::tr("Use the tool; pick up or drop"), Help::tr("Enter")},
                         {Help::tr("The other class"), Help::tr("Shift+Enter")}};

    auto* sheet = new QDialog(bar.window());
    sheet->setObjectName("shortcuts");
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(Help::tr("Keys and Gestures"));
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(20, 16, 20, 16);
    grid->setHorizontalSpacing(22);
    const int rows = static_cast<int>(lines.size() + 2) / 3;
    int place = 0;
    for (const auto& [what, key] : std::as_const(lines)) {
        place += key.isEmpty() && place % rows == rows - 1 ? 1 : 0; // no heading at the foot of a column
        const int column = std::min(2, place / rows);
        const int row = place++ - column * rows;
        grid->addWidget(plainLabel(what, key.isEmpty() ? "strong" : ""), row, 2 * column);
        grid->addWidget(plainLabel(key, "soft"), row, 2 * column + 1);
    }
    sheet->show();
}

} // namespace

void Help::addActionsTo(QMenu& menu, QMenuBar& bar, const Session& session) {
    menu.addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, &bar,
                   [&bar] { ManualWindow::openBeside(*bar.window()); });
    menu.addAction(tr("&Glossary"), &bar,
                   [&bar, &session] { openGlossary(bar.window(), session.scene().model.kind); });
    menu.addAction(tr("&Keys and Gestures"), Qt::Key_F1, &bar, [&bar] { showShortcuts(bar); });
    menu.addAction(tr("&About Halfplane"), &bar, [&bar] {
        QMessageBox::about(bar.window(), tr("About Halfplane"),
                           tr("Halfplane %1\n\nEquation numbers are those of Zhou Zhihua's Machine Learning "
                              "and Li Hang's Statistical Learning Methods.\n"
                              "Built with Qt, Eigen and Highway. Qt Charts is under the GPL, version 3.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace halfplane
