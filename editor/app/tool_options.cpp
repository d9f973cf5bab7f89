#include "editor/app/tool_options.h"

#include "widgets/text.h"

#include <QLabel>

namespace yardwright {

ToolOptions::ToolOptions(QWidget* parent) : QToolBar(tr("Tool options"), parent) {
    setObjectName("options");
    setMovable(false);
}

void ToolOptions::display(const std::vector<Property>& options) {
    if (std::ranges::equal(editors_, options, &PropertyEditor::suits)) {
        for (std::size_t i = 0; i < options.size(); ++i) {
            editors_[i]->display(options[i]);
        }
        return;
    }
    qDeleteAll(actions());
    editors_.clear();
    for (const Property& option : options) {
        auto* label = new QLabel(toQString(option.info.label));
        label->setContentsMargins(4, 0, 4, 0);
        auto* editor = editors_.emplace_back(new PropertyEditor(option));
        const int characters = !option.info.choices.empty() ? 20 : option.info.whole ? 8 : 13;
        editor->setFixedWidth(fontMetrics().averageCharWidth() * characters);
        addWidget(label);
        addWidget(editor);
        connect(editor, &PropertyEditor::done, this, &ToolOptions::done);
        connect(editor, &PropertyEditor::entered, this, [this](const QString& refusal) {
            if (!refusal.isEmpty()) {
                emit refused(refusal);
            }
        });
    }
}

} // namespace yardwright
