#pragma once

#include "editor/tools/sheet_builder.h"

namespace yardwright {

/// The properties of the selection as it is in `shown`, or with nothing selected, of the scene. Several objects of
/// one kind show what they can share. Setting a value commits one step to the session.
PropertySheet sheetOf(Session& session, const Scene& shown);

/// The same for rows that were built for `shown`.
PropertySheet sheetOf(Session& session, const Scene& shown, SheetBuilder built);

} // namespace yardwright
