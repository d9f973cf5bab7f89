#include "editor/app/action_registry.h"

#include "widgets/theme/icons.h"

namespace yardwright {

QAction* ActionRegistry::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                             std::function<bool()> available) {
    auto* action = new QAction(iconNamed(spec.icon), spec.text, &window_);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.shortcuts);
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(action->iconText() + (keys.isEmpty() ? "" : " (" + keys + ")") +
                       (spec.tip.isEmpty() ? "" : "\n" + spec.tip));
    QObject::connect(action, &QAction::triggered, &window_, run);
    adopt(menu, action, std::move(available));
    return action;
}

void ActionRegistry::adopt(QMenu* menu, QAction* action, std::function<bool()> available) {
    menu->addAction(action);
    actions_ << action;
    if (available) {
        conditions_.emplace_back(action, std::move(available));
    }
}

void ActionRegistry::refresh() {
    for (const auto& [action, available] : conditions_) {
        action->setEnabled(available());
    }
}

QAction* ActionRegistry::at(const QString& id) const {
    return actions_.at(std::ranges::find(actions_, id, &QAction::objectName) - actions_.begin());
}

} // namespace yardwright
