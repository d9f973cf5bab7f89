// These throw a Refusal as readers do, so the commands on crowds run under `guarded` too.
#pragma once

#include "editor/cli/commands.h"

namespace yardwright::cli {

int wholeFrom(std::string_view flag, const std::string& text, int least, int most);

/// Seconds, or a time such as 1:30.
double timeFrom(std::string_view flag, const std::string& text);

/// The settings, with those that the flags give in their place.
crowd::Settings settingsFrom(crowd::Settings settings, const CrowdRequest& typed);

/// Refuses an output that is an input or another output, or whose folder is not there.
void checkOutputs(const Request& request);

} // namespace yardwright::cli
