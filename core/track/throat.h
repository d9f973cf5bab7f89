#pragma once

#include "core/track/rules.h"
#include "core/track/yard.h"

#include <optional>

namespace yardwright {

/// One track of a throat, from its toe to where it runs parallel to the others.
struct ThroatTrack {
    Alignment plan;
    std::optional<std::size_t> parent; ///< None for the lead's own track, which starts at the first toe.
    double toe = 0.0;                  ///< Along the parent's plan.
    Hand hand = Hand::Left;
};

/// The turnouts and curves at one end of a yard, with the first toe at the origin and the tracks heading east. They
/// are in order from the south.
using Throat = std::vector<ThroatTrack>;

/// Fails, naming the limit, if the turnouts and curves do not fit the spacing or break the rules.
Result<Throat> throatOf(const YardSpec& spec, const RuleSet& rules);

/// The track that continues the lead.
std::size_t trunkOf(const Throat& throat);

} // namespace yardwright
