#pragma once

#include <QFrame>

class QLabel;

namespace halfplane {

class Session;

/// What a newcomer sees beside the plot, in place of the details: one sentence, and three ways on.
class Welcome : public QFrame {
    Q_OBJECT

public:
    explicit Welcome(Session& session);

signals:
    void blankPlotWanted();
    void detailsWanted();

private:
    QString sentence() const;

    Session& session_;
};

} // namespace halfplane
