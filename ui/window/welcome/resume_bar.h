#pragma once

#include <QFrame>

namespace halfplane {

class FileActions;
class Session;

/// A strip that offers to go on with the last scene, and with a lesson that was left unfinished.
class ResumeBar : public QFrame {
    Q_OBJECT

public:
    /// Null if there is nothing to go on with.
    static ResumeBar* make(Session& session, FileActions& files);

private:
    ResumeBar();
    void offer(const QString& text, const std::function<void()>& resume);
};

} // namespace halfplane
