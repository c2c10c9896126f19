#include "ui/window/stage/sentence_bar.h"

#include "ui/explain/glossary.h"
#include "ui/lessons/course.h"
#include "ui/models/advice.h"
#include "ui/models/frame_display.h"
#include "ui/models/shown_model.h"
#include "ui/widgets/style.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace halfplane {

SentenceBar::SentenceBar(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), label_(plainLabel({}, "sentence")) {
    setFixedHeight(qRound(56 * currentTheme().scale));
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(3);
    for (std::size_t index = 0; index < remedies_.size(); ++index) {
        QPushButton* button = remedies_.at(index) = plainButton({}, "remedy");
        connect(button, &QPushButton::clicked, this, [this, index] { useRemedy(index); });
        buttons->addWidget(button);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label_, 1);
    row->addLayout(buttons);

    connect(&session.player(), &Player::frameChanged, this, &SentenceBar::refresh);
    connect(&session, &Session::viewChanged, this, [this](View previous) {
        previous.extent = session_.view().extent; // panning changes no sentence, and some read every point
        if (previous != session_.view()) {
            refresh();
        }
    });
    const auto followLesson = [this] {
        advisedFrame_.reset();
        refresh();
        fitText();
    };
    connect(&Course::of(session), &Course::pageChanged, this, followLesson);
    connect(&Course::of(session), &Course::progressChanged, this, followLesson);
    refresh();
}

bool SentenceBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) { // only now, since the sentence changes with every frame
        setToolTip(glossaryTip(sentence_.text, session_.scene().model.kind));
    }
    return QWidget::event(event);
}

void SentenceBar::resizeEvent(QResizeEvent* /*event*/) {
    fitText();
}

void SentenceBar::refresh() {
    const Showing showing = session_.showing();
    Sentence sentence = sentenceOf(showing);
    if (showing.frame == advisedFrame_ && sentence.text == plainText_) {
        return;
    }
    if (!Course::of(session_).shows(part::advice)) {
        sentence.remedies.clear();
        sentence.candidates.clear();
    }
    advisedFrame_ = showing.frame;
    plainText_ = sentence.text;
    untriedCount_ = sentence.remedies.size();
    trials_.cancel();
    if (!sentence.candidates.empty()) {
        trials_.start(
            [sentence, frame = showing.frame](const std::stop_token& stop) {
                return withAdvice(sentence, *frame, stop, Clock::now() + advicePatience);
            },
            [this](const Sentence& advised) { display(advised); });
    }
    display(std::move(sentence));
}

void SentenceBar::useRemedy(std::size_t index) {
    const Sentence::Remedy remedy = sentence_.remedies.at(index);
    const FramePtr frame = advisedFrame_;
    const bool promisesAnEnding =
        index >= untriedCount_ && frame->progress.atEnd && frame->scene == session_.scene();
    applyRemedy(session_, *frame, remedy);
    if (promisesAnEnding) {
        session_.player().seek({Position::end});
    }
}

void SentenceBar::display(Sentence sentence) {
    sentence_ = std::move(sentence);
    for (std::size_t index = 0; index < remedies_.size(); ++index) {
        const bool offered = index < sentence_.remedies.size();
        QString label = offered ? sentence_.remedies[index].label : QString();
        remedies_.at(index)->setAccessibleName(label);
        // A lone button has room for two lines, and so leaves the sentence its width.
        if (const qsizetype colon = label.indexOf(QRegularExpression("[:：]"));
            colon > 0 && sentence_.remedies.size() == 1 &&
            3 * fontMetrics().horizontalAdvance(label) > width()) {
            label = label.first(colon + 1) + '\n' + label.sliced(colon + 1).trimmed();
        }
        remedies_.at(index)->setText(label.replace('&', "&&"));
        remedies_.at(index)->setVisible(offered);
    }
    if (const QString unbroken = QString(sentence_.text).replace(" = ", "\u00A0=\u00A0");
        label_->text() != unbroken) {
        label_->setText(unbroken);
        fitText();
    } else if (!sentence_.remedies.empty()) {
        fitText(); // the buttons have taken some of its room
    }
}

void SentenceBar::fitText() {
    layout()->activate();
    // In a lesson, the page's task is the largest text.
    for (int pixels = Course::of(session_).active() ? 14 : 16; pixels >= 11; --pixels) {
        const QFont font = currentTheme().font(pixels);
        const int needed = QFontMetrics(font)
                               .boundingRect({0, 0, label_->width(), 0}, Qt::TextWordWrap, label_->text())
                               .height();
        if (needed <= height() - 2 || pixels == 11) {
            label_->setFont(font);
            return;
        }
    }
}

} // namespace halfplane
