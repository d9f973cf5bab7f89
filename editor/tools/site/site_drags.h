#pragma once

#include "editor/tools/plan_drags.h"

namespace yardwright {

/// For a dimension that is selected alone, its two points and its line; for a call-out, its place.
std::vector<Handle> siteHandlesOf(const Scene& scene, const Selection& selection);
Proposal dragSiteHandle(const Drag& drag, const Handle& handle);

/// Moves a call-out's words, if it is selected alone and was taken by those.
std::optional<Proposal> dragWords(const Drag& drag, Id grabbed);

} // namespace yardwright
