// SAPI.
#include <windows.h>
// These need the first.
#include <sapi.h>
#include <wrl/client.h>

#include <array>

#include "systems/desktop/system.hpp"
#include "war/os/windows/calls.hpp"

namespace war {
namespace {

using Microsoft::WRL::ComPtr;

class Sapi final : public Synthesiser {
 public:
  Sapi() : has_com_(SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED))) {
    CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(voice_.GetAddressOf()));
  }
  ~Sapi() override {
    voice_.Reset();
    if (has_com_) CoUninitialize();
  }

  bool speak(const std::string& words, const std::string& language,
             const std::function<bool()>& is_cut_short) override {
    const ComPtr<ISpObjectToken> token = voice_.Get() != nullptr ? token_for(language) : nullptr;
    // A name that looks like markup must be read as it is.
    if (token.Get() == nullptr || FAILED(voice_->SetVoice(token.Get())) ||
        FAILED(voice_->Speak(os::wide(words).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr)))
      return false;
    for (bool is_on = true; is_on;) is_on = voice_->WaitUntilDone(20) == S_FALSE && !is_cut_short();
    voice_->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
    return true;
  }

 private:
  static ComPtr<IEnumSpObjectTokens> voices_under(const wchar_t* key) {
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> tokens;
    if (SUCCEEDED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL,
                                   IID_PPV_ARGS(category.GetAddressOf()))) &&
        SUCCEEDED(category->SetId(key, FALSE)))
      category->EnumTokens(nullptr, nullptr, tokens.GetAddressOf());
    return tokens;
  }

  static LANGID language_of(ISpObjectToken& token) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* codes = nullptr;
    if (FAILED(token.OpenKey(L"Attributes", attributes.GetAddressOf())) ||
        FAILED(attributes->GetStringValue(L"Language", &codes)))
      return 0;
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{codes, &CoTaskMemFree};
    return static_cast<LANGID>(std::wcstoul(codes, nullptr, 16));
  }

  /// One of the same region if there is one, or else of the same language.
  static ComPtr<ISpObjectToken> token_for(const std::string& language) {
    // The voices that Windows' Settings install are under the second.
    constexpr std::array keys{LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
                              LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"};
    const LANGID wanted = LANGIDFROMLCID(LocaleNameToLCID(os::wide(language).c_str(), 0));
    ComPtr<ISpObjectToken> akin;
    for (const wchar_t* const key : keys) {
      const ComPtr<IEnumSpObjectTokens> tokens = voices_under(key);
      for (ComPtr<ISpObjectToken> token;
           tokens.Get() != nullptr && tokens->Next(1, token.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
        const LANGID spoken = language_of(*token.Get());
        if (spoken == wanted) return token;
        if (akin.Get() == nullptr && PRIMARYLANGID(spoken) == PRIMARYLANGID(wanted)) akin = token;
      }
    }
    return akin;
  }

  bool has_com_;
  ComPtr<ISpVoice> voice_;
};

}  // namespace

std::unique_ptr<Synthesiser> system_synthesiser() { return std::make_unique<Sapi>(); }

}  // namespace war
