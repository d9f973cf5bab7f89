#pragma once

#include "core/base/property.h"
#include "editor/tools/session.h"

namespace yardwright {

/// The properties of the selection as it is in `shown`, or with nothing selected, of the scene. Several objects of
/// one kind show what they can share. Setting a value commits one step to the session.
PropertySheet sheetOf(Session& session, const Scene& shown);

} // namespace yardwright
