#pragma once

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace yardwright {

/// While this lives, the permissions of files bind this thread and those that it starts, even under root.
class OrdinaryUser {
public:
    OrdinaryUser() {
        syscall(SYS_capget, &header_, before_.data());
        auto fewer = before_;
        fewer[0].effective &= ~(CAP_TO_MASK(CAP_DAC_OVERRIDE) | CAP_TO_MASK(CAP_DAC_READ_SEARCH));
        if (syscall(SYS_capset, &header_, fewer.data()) != 0) {
            throw std::runtime_error("cannot give up root's rights");
        }
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() { syscall(SYS_capset, &header_, before_.data()); }

private:
    __user_cap_header_struct header_{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> before_{};
};

} // namespace yardwright
