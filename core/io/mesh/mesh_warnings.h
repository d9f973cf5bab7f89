#pragma once

#include "core/base/result.h"

#include <map>
#include <vector>

namespace yardwright {

/// Ends each message about text that may be in another encoding.
inline constexpr std::string_view encodingHint = translatable("if the file is not UTF-8, name its encoding");

/// Collects warnings, but only the first few of a kind, since a fault in a mesh tends to be on every line.
class MeshWarnings {
public:
    /// `kind` tells the faults apart, and must outlive this.
    void add(std::string_view kind, Error warning, std::size_t most = 1) {
        Kind& known = kinds_[kind];
        if (known.listed < most) {
            ++known.listed;
            known.last = warnings_.size();
            warnings_.push_back(std::move(warning));
        } else {
            ++known.unlisted;
        }
    }

    [[nodiscard]] std::vector<Error> list() const {
        std::vector<Error> all = warnings_;
        for (const auto& [name, kind] : kinds_) {
            if (kind.unlisted > 0) {
                all[kind.last].cause += translated(" (and {} more like this)", kind.unlisted);
            }
        }
        return all;
    }

private:
    struct Kind {
        std::size_t listed = 0;
        std::size_t unlisted = 0;
        std::size_t last = 0;
    };

    std::map<std::string_view, Kind> kinds_;
    std::vector<Error> warnings_;
};

} // namespace yardwright
