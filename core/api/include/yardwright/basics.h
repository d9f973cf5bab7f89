// What the other headers share. They need C++17 and the standard library, and nothing else.
#pragma once

#include <stdexcept>
#include <string>

#define YARDWRIGHT_API __attribute__((visibility("default")))

namespace yw {

/// As "major.minor.patch".
YARDWRIGHT_API std::string version();

struct Vec3 {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
};

/// What is wrong or odd, in English.
struct Message {
    std::string cause;
    std::string file; ///< Empty when no file is involved.
    int line = 0;     ///< From 1; 0 when unknown.
};

/// Thrown for a bad file or argument. `what` gives "file:line: cause".
class YARDWRIGHT_API Error : public std::runtime_error {
public:
    explicit Error(Message message);

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

} // namespace yw
