#pragma once

#include "widgets/panels/manual_view.h"

namespace yardwright {

/// The installed manual, in a window of its own, which can stand beside the editor or go behind it.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the editor's one such window at a page, such as "tutorials/README.md", or says that it is missing.
    static void showPage(QWidget& editor, const QString& page);

    ManualView* const view;

private:
    explicit ManualWindow(QWidget& editor);
};

} // namespace yardwright
