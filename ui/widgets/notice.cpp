#include "ui/widgets/notice.h"

#include <QEvent>
#include <QLabel>
#include <QTimer>

#include <algorithm>

namespace halfplane {
namespace {

constexpr auto noticeName = "notice";

class Notice : public QLabel {
public:
    Notice(QWidget& window, const QString& sentence) : QLabel(&window) {
        setObjectName(noticeName);
        setTextFormat(Qt::PlainText);
        setText(sentence);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        window.installEventFilter(this);
        place();
        show();
        const int milliseconds = 4000 + 80 * static_cast<int>(std::min<qsizetype>(sentence.size(), 400));
        QTimer::singleShot(milliseconds, this, &QObject::deleteLater);
    }

protected:
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

private:
    void place() {
        const QSize room = parentWidget()->size();
        setWordWrap(false);
        const int width = std::min(sizeHint().width(), room.width() * 3 / 4);
        setWordWrap(true);
        const int height = heightForWidth(width);
        setGeometry((room.width() - width) / 2, room.height() - height - 4, width, height);
    }
};

} // namespace

void showNotice(QWidget& window, const QString& sentence) {
    hideNotice(window);
    new Notice(window, sentence);
}

void hideNotice(QWidget& window) {
    delete window.findChild<QLabel*>(noticeName);
}

} // namespace halfplane
