#pragma once

namespace yardwright {

/// Lets every spin box of the application take the full-width digits and signs of a Japanese keyboard.
void acceptFullWidthDigits();

} // namespace yardwright
