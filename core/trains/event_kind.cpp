#include "core/trains/event_kind.h"

#include "core/base/translation.h"

#include <array>

namespace yardwright {
namespace {

struct Words {
    std::string_view key;
    std::string_view title;
    bool mishap = false;
};

const Words& wordsFor(EventKind kind) {
    // In the order of EventKind.
    static constexpr std::array<Words, 14> words{{
        {"coupled", translatable("Coupled")},
        {"parted", translatable("Parted")},
        {"hard-impact", translatable("Hard impact"), true},
        {"buffered", translatable("At the buffer stop")},
        {"buffer-impact", translatable("Hit the buffer stop"), true},
        {"track-end", translatable("End of the rails"), true},
        {"points-thrown", translatable("Points thrown")},
        {"run-through", translatable("Points run through"), true},
        {"side-collision", translatable("Side collision"), true},
        {"refused", translatable("Not done"), true},
        {"released", translatable("Released")},
        {"misrouted", translatable("Misrouted"), true},
        {"stalled", translatable("Stalled"), true},
        {"ran-back", translatable("Ran back"), true},
    }};
    return words.at(static_cast<std::size_t>(kind));
}

} // namespace

std::string_view keyOf(EventKind kind) {
    return wordsFor(kind).key;
}

std::string_view titleOf(EventKind kind) {
    return translationOf(wordsFor(kind).title);
}

bool isMishap(EventKind kind) {
    return wordsFor(kind).mishap;
}

} // namespace yardwright
