#include "core/spheres/count_search.h"

#include "core/spheres/sphere_tree.h"

#include <algorithm>

namespace yardwright {
namespace {

constexpr auto most = static_cast<double>(mostSpheresOnLevel);

/// The worst protrusion is found by sampling, which can fall a little short.
constexpr double safety = 0.99;

} // namespace

CountSearch::CountSearch(double protrusion, double padding, std::size_t pinnedCount)
    : padding_(padding), allowed_(safety * (protrusion - padding)), fewest_(static_cast<double>(pinnedCount + 1)) {}

std::optional<std::size_t> CountSearch::next() const {
    const double least = tooFew_ ? tooFew_->count + 1.0 : fewest_;
    const double greatest = enough_ ? std::floor(0.98 * enough_->count) : most;
    // On a smooth surface protrusion falls as 1 / count, and more slowly on any other.
    const bool hopeless =
        !enough_ && tooFew_ && tooFew_->count >= 64.0 && tooFew_->count * tooFew_->excess > 2.0 * most;
    if (least > greatest || hopeless) {
        return std::nullopt;
    }
    double guess = 32.0;
    if (tooFew_ && enough_) {
        const double share = std::log(tooFew_->excess) / std::log(tooFew_->excess / enough_->excess);
        guess = tooFew_->count * std::pow(enough_->count / tooFew_->count, std::clamp(share, 0.25, 0.75));
    } else if (tooFew_) {
        guess = tooFew_->count * std::clamp(1.1 * std::pow(tooFew_->excess, 1.6), 1.2, 8.0);
    } else if (enough_) {
        guess = enough_->count * std::clamp(0.9 * std::pow(enough_->excess, 1.6), 0.125, 0.8);
    }
    return static_cast<std::size_t>(std::clamp(std::round(guess), least, greatest));
}

bool CountSearch::note(std::size_t count, double protrusion) {
    const Outcome outcome{static_cast<double>(count), std::max(1e-6, (protrusion - padding_) / allowed_)};
    (outcome.excess <= 1.0 ? enough_ : tooFew_) = outcome;
    return outcome.excess <= 1.0;
}

} // namespace yardwright
