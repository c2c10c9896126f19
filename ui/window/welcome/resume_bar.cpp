#include "ui/window/welcome/resume_bar.h"

#include "ui/files/text.h"
#include "ui/lessons/course.h"
#include "ui/lessons/progress.h"
#include "ui/scene/session.h"
#include "ui/widgets/style.h"
#include "ui/window/files/file_actions.h"
#include "ui/window/files/last_scene.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace halfplane {

ResumeBar* ResumeBar::make(Session& session, FileActions& files) {
    const std::optional<LastScene> scene = LastScene::find();
    const std::optional<LessonPlace> lesson = lastLessonPlace();
    if (!scene && !lesson) {
        return nullptr;
    }
    auto* bar = new ResumeBar;
    if (scene) {
        bar->offer(tr("Resume “%1” (%2)").arg(shortened(scene->name.toStdString(), 30), scene->model),
                   [&files, scene] { files.resume(*scene); });
    }
    if (lesson) {
        bar->offer(
            tr("Resume the lesson “%1”, page %2").arg(lesson->title, QString::number(lesson->page + 1)),
            [&session] { Course::of(session).resume(); });
    }
    connect(&Course::of(session), &Course::pageChanged, bar, &QObject::deleteLater);
    // Not at every edit, which would move the plot under the user's hand.
    connect(&session.document(), &Document::changed, bar, [bar, &session](const Scene& previous) {
        const Scene& now = session.scene();
        if (now.name != previous.name || now.model.kind != previous.model.kind || now.comparing()) {
            bar->deleteLater();
        }
    });
    return bar;
}

ResumeBar::ResumeBar() {
    setObjectName("hint");
    QPushButton* dismiss = plainButton(tr("Not now"), "compact");
    connect(dismiss, &QPushButton::clicked, this, &QObject::deleteLater);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 12, 4);
    row->setSpacing(8);
    row->addWidget(plainLabel(tr("Go on where you left off?")));
    row->addWidget(dismiss);
    row->addStretch();
}

void ResumeBar::offer(const QString& text, const std::function<void()>& resume) {
    QPushButton* button = plainButton(QString(text).replace('&', "&&"), "remedy");
    connect(button, &QPushButton::clicked, this, [this, resume] {
        deleteLater();
        resume();
    });
    auto* row = static_cast<QBoxLayout*>(layout());
    row->insertWidget(row->count() - 2, button);
}

} // namespace halfplane
