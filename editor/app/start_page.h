#pragma once

#include "editor/app/file_commands.h"

class QPushButton;
class QVBoxLayout;

namespace yardwright {

/// What the window shows before any scene is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(FileCommands& files, QWidget* parent = nullptr);

signals:
    void spheresChosen();
    void crowdChosen();

private:
    static QVBoxLayout* column(const QString& heading);
    QPushButton* addChoice(QVBoxLayout* column, const QString& icon, const QString& text, const QString& note,
                           const std::function<void()>& run);
};

} // namespace yardwright
