#pragma once

#include "ui/explain/typesetting/typeset.h"

#include <optional>

class QTextBoundaryFinder;

// Where a line may break.
namespace halfplane {

/// Before the first of these items, which has this role and follows one with another. A coefficient stays
/// with its vector.
std::optional<Piece::Start> breakBefore(std::span<const Formula> items, FormulaNode::Role role,
                                        FormulaNode::Role previous);

/// The finder's next place in its text that is not inside a number, or −1.
qsizetype nextBreak(QTextBoundaryFinder& finder, const QString& text);

} // namespace halfplane
