#include "ui/models/theory/panel.h"

#include "ui/models/shown_model.h"
#include "ui/models/theory/sheet.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QTimer>

namespace halfplane {
namespace {

void announce(Session& session, const std::string& key, bool open) {
    View view = session.view();
    if (open && !key.empty()) {
        view.settings[key] = 1;
    } else {
        view.settings.erase(key);
    }
    session.setView(view);
}

} // namespace

TheoryPanel::TheoryPanel(Session& session) : session_(session), column_(new QVBoxLayout(this)) {
    setObjectName("card");
    // Long labels, in any language, must not push the side panel wider.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column_->setContentsMargins(8, 8, 8, 8);
    column_->setSpacing(6);
}

TheoryPanel::~TheoryPanel() {
    if (!openKey_.empty()) { // later, since the window itself may be half gone
        QTimer::singleShot(0, &session_,
                           [&session = session_, key = openKey_] { announce(session, key, false); });
    }
}

void TheoryPanel::addFigure(FigureWidget* figure, const QString& name, QWidget* holder) {
    figure->setAccessibleName(name);
    connect(figure, &FigureWidget::figureChanged, this, [figure] {
        const auto* sheet = dynamic_cast<const Sheet*>(figure->figure().get());
        figure->setAccessibleDescription(sheet ? sheet->description() : QString());
    });
    column_->addWidget(holder ? holder : figure, 1);
}

QBoxLayout& TheoryPanel::addRow() {
    row_ = new QHBoxLayout;
    column_->addLayout(row_);
    return *row_;
}

QComboBox& TheoryPanel::addChoice(const std::string& key, const QString& name, const QStringList& labels,
                                  const std::function<int(const Showing&)>& read) {
    auto* list = new QComboBox;
    list->addItems(labels);
    list->setObjectName(QString::fromStdString(key));
    list->setAccessibleName(name);
    list->setFocusPolicy(Qt::TabFocus);
    connect(list, &QComboBox::activated, this, [this, key](int index) { session_.setSetting(key, index); });
    follow([list, read](const Showing& showing) { list->setCurrentIndex(read(showing)); });
    row_->addWidget(list);
    return *list;
}

QPushButton& TheoryPanel::addButton(const QString& label, const std::function<void()>& action) {
    QPushButton* button = plainButton(label, "remedy");
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, action);
    row_->addWidget(button);
    return *button;
}

QPushButton& TheoryPanel::addSetUp(const QString& label, const OptionValues& options) {
    return addButton(label, [this, label, options] { setShownOptions(session_, label, options); });
}

void TheoryPanel::follow(const std::function<void(const Showing&)>& update) {
    const auto call = [this, update] { update(session_.showing()); };
    connect(&session_.player(), &Player::frameChanged, this, call);
    connect(&session_, &Session::viewChanged, this, call);
    call();
}

void TheoryPanel::announceAs(std::string key) {
    openKey_ = std::move(key);
    // Opening a scene replaces the whole view.
    const auto repeat = [this] {
        if (isVisible()) {
            announce(session_, openKey_, true);
        }
    };
    connect(&session_, &Session::viewChanged, this, repeat, Qt::QueuedConnection);
}

void TheoryPanel::showEvent(QShowEvent* /*event*/) {
    announce(session_, openKey_, true);
}

void TheoryPanel::hideEvent(QHideEvent* /*event*/) {
    QTimer::singleShot(0, this, [this] { announce(session_, openKey_, isVisible()); });
}

} // namespace halfplane
