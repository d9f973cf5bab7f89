#include "editor/app/action_registry.h"

#include "editor/app/language.h"
#include "widgets/panels/action_search.h"
#include "widgets/theme/icons.h"

#include <QRegularExpression>

namespace yardwright {
namespace {

/// Qt takes the & out of a text for buttons and tips, but would leave the "(F)" of the Japanese "ファイル(&F)".
void dropBracketedMnemonic(QAction* action) {
    static const QRegularExpression mnemonic(R"(\s*\(&\w\))");
    if (!action->text().contains(mnemonic)) {
        return;
    }
    const auto follow = [action, own = QString()]() mutable {
        const QString bare = action->text().remove(mnemonic);
        if (bare != own && (own.isEmpty() || action->iconText() == own)) {
            own = bare;
            action->setIconText(bare);
        }
    };
    QObject::connect(action, &QAction::changed, action, follow);
    emit action->changed();
}

} // namespace

QAction* ActionRegistry::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                             std::function<bool()> available) {
    auto* action = new QAction(iconNamed(spec.icon), spec.text, &window_);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.shortcuts);
    dropBracketedMnemonic(action);
    action->setProperty(englishTipProperty, englishOf(spec.tip));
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
    if (const QString english = englishOf(action->text()) + ' ' + englishOf(action->text().remove(u'…'));
        english != " ") {
        // The id adds what a pattern such as "Export %1" said.
        action->setProperty(englishNameProperty, english + ' ' + action->objectName());
    }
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
