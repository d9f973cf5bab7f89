#pragma once

#include "core/track/rules.h"
#include "core/track/yard.h"

#include <optional>

namespace yardwright {

/// A turnout of a yard, whose tracks are named by their places in it.
struct YardTurnout {
    std::size_t parent = 0;
    double distance = 0.0;
    Hand hand = Hand::Left;
    std::size_t branch = 0;
    Side side = Side::Start; ///< The branch's end at the toe. Turnouts at the far end face backward.
};

struct YardLayout {
    std::vector<Alignment> tracks; ///< All run from the near end to the far one.
    std::vector<YardTurnout> turnouts;
    std::size_t entry = 0;           ///< The track that starts with the lead.
    std::optional<std::size_t> exit; ///< The one that ends with the way out, if the yard has one.
    double throatLength = 0.0;       ///< From the first toe to where the last track has come parallel.
};

/// Metres of straight before the first toe and after the last.
inline constexpr double yardLeadLength = 20.0;

/// The yard whose first toe lies at the end of `lead`. All its tracks are parallel over `bodyLength` metres, which may
/// be negative for a ladder whose ends overlap. Fails if a track then has no room between its ends.
Result<YardLayout> layoutOf(const YardSpec& spec, const RuleSet& rules, const Alignment& lead, double bodyLength);

} // namespace yardwright
