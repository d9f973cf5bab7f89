// A run as others see it.
#pragma once

#include "core/crowd/walk/routes.h"

namespace yardwright::crowd {

Frame frameOf(const Population& population, const Routes& routes, const Moment& moment);

/// Works the coming step out for one person, on a copy of the people.
std::optional<Insight> insightOf(std::uint32_t number, Population population, const Routes& routes, const Gates& gates,
                                 const Moment& moment);

} // namespace yardwright::crowd
