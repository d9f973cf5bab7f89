#include "editor/tools/session.h"

namespace yardwright {

Selection afterClick(Selection selection, const Pick& pick, bool shift) {
    if (!shift) {
        selection.clear();
    }
    if (pick.id != Id::None && std::erase(selection, pick) == 0) {
        selection.push_back(pick);
    }
    return selection;
}

} // namespace yardwright
