// A program that is killed while it writes leaves its temporary file behind. The name says whose it was.
#pragma once

#include <sys/types.h>

#include <filesystem>

namespace yardwright {

/// The name of a temporary file of a process on this machine.
std::string temporaryName(pid_t process, unsigned number);

/// Removes those whose process on this machine has ended, and any that nobody has written to for a week.
void removeStaleTemporaries(const std::filesystem::path& folder);

} // namespace yardwright
