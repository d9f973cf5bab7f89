#pragma once

#include "core/io/pdf/document.h"

namespace yardwright {

/// Adds plans of a storey and its stairs, coloured by mean and by peak level of service. Throws a
/// Refusal.
void addMaps(pdf::Document& document, const crowd::Scenario& scenario, const crowd::Results& results,
             const crowd::Storey& storey);

} // namespace yardwright
