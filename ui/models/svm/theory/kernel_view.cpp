// The Kernel tab: the Gram matrix, and the switch to K(·, x) on the plot.

#include "ui/models/svm/theory/gram_figure.h"
#include "ui/models/svm/theory/kernel_section.h"
#include "ui/models/svm/theory/views.h"
#include "ui/models/theory/kept.h"
#include "ui/models/theory/panel.h"
#include "ui/models/theory/sheet.h"
#include "ui/widgets/figure_widget.h"
#include "ui/widgets/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace halfplane {
namespace {

struct KernelViews {
    Q_DECLARE_TR_FUNCTIONS(KernelViews)
};

FigureMaker gramMaker() {
    using Key = std::pair<std::shared_ptr<const Problem>, KernelParameters>;
    return [kept = Kept<Key, std::shared_ptr<const OrderedGram>>()](const Showing& showing, const Page& page,
                                                                    const std::stop_token& stop) mutable {
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        if (!shown) {
            return noteFigure(ShownMachine::absence(), page);
        }
        const std::shared_ptr<const Problem>& problem = shown->frame.problem;
        const auto& matrix = kept.get({problem, shown->kernel()}, stop,
                                      [&] { return OrderedGram::of(shown->kernel(), problem->training); });
        return matrix ? gramFigure(matrix, showing, page) : noteFigure(ShownMachine::overflow(), page);
    };
}

QWidget* kernelPanel(Session& session) {
    auto* panel = new TheoryPanel(session);
    panel->announceAs(sectionKey);
    panel->addFigure(new FigureWidget(session, gramMaker()), KernelViews::tr("Gram matrix"));
    panel->addRow().addWidget(plainLabel(KernelViews::tr("Select a point to see K(·, x)."), "soft"), 1);
    QPushButton& setUp = panel->addSetUp(KernelViews::tr("Try a sigmoid"),
                                         {{"kernel", std::string("sigmoid")}, {"hard-margin", false}});
    panel->follow([&setUp](const Showing& showing) {
        const std::optional<ShownMachine> shown = ShownMachine::of(showing);
        setUp.setVisible(shown && showing.view.choice("advice.buttons", 2, 1) == 1 &&
                         shown->kernel().type != KernelType::Sigmoid);
    });
    return panel;
}

} // namespace

ModelView kernelView() {
    return {"kernel",  KernelViews::tr("Kernel"),
            gramMaker, kernelPanel,
            false,     [](const Frame& /*frame*/) { return true; }};
}

} // namespace halfplane
