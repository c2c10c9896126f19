#pragma once

#include "ui/explain/card.h"
#include "ui/models/svm/theory/shown_machine.h"
#include "ui/models/theory/kept.h"

namespace halfplane {

/// Explains that mapping by φ and using the kernel give one machine. It keeps what it has solved.
class Routes {
    Q_DECLARE_TR_FUNCTIONS(Routes)

public:
    /// None after a stop request.
    std::vector<Card> cards(const Showing& showing, const std::stop_token& stop);

private:
    struct Solved {
        std::optional<Machine> linear;
        std::optional<Machine> onSample; ///< The kernel route again, if the linear one had only a sample.
    };

    Card comparison(const ShownMachine& shown, const Solved& solved) const;

    Kept<ShownMachine::ProblemKey, Solved> solved_;
};

} // namespace halfplane
