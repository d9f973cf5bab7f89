#include "core/api/bridge.h"

namespace yw {

std::string version() {
    return YARDWRIGHT_VERSION;
}

Error::Error(Message message)
    : std::runtime_error(core::describe({message.cause, message.file, message.line})), message_(std::move(message)) {}

void require(bool condition, const char* cause) {
    if (!condition) {
        throw Error(Message{cause});
    }
}

std::vector<Message> messagesOf(const std::vector<core::Error>& warnings) {
    std::vector<Message> messages;
    messages.reserve(warnings.size());
    for (const core::Error& warning : warnings) {
        messages.push_back({warning.cause, warning.file, warning.line});
    }
    return messages;
}

core::Vec3 inwards(const Vec3& point) {
    core::Vec3 vector(point.x, point.y, point.z);
    require(vector.allFinite(), "a coordinate is not finite");
    return vector;
}

Vec3 outwards(const core::Vec3& point) {
    return {point.x(), point.y(), point.z()};
}

} // namespace yw
