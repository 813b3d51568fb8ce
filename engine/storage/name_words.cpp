#include "war/storage/name_words.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr const char* decimal_digits = "0123456789";

/// Folded. "parentName" is two, as "parent_name" is.
std::vector<std::string> words_in(std::string_view cell) {
  std::vector<std::string> words;
  std::u32string word;
  for (const char32_t point : code_points(cell) + U' ') {
    const bool turns = !word.empty() && is_small_letter(word.back()) && !is_small_letter(point);
    if (!word.empty() && (turns || !is_letter(point)))
      words.push_back(folded(to_utf8(std::exchange(word, {}))));
    if (is_letter(point)) word += point;
  }
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  for (auto at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

std::ptrdiff_t count_among(const std::vector<std::string>& words, std::string_view known) {
  return std::ranges::count_if(words, [&](const std::string& word) { return is_among(word, known); });
}

constexpr std::string_view people =
    "student students pupil pupils child children learner learners player players schuler schulerin eleve "
    "eleves alumno alumna alumnos estudiante aluno alunno elev elever leerling uczen ученик учень";
constexpr std::string_view adults =
    "parent parents guardian guardians carer mother father relative contact emergency teacher teachers tutor "
    "headteacher principal instructor staff aide assistant ta proctor observer designer administrator admin "
    "eltern mutter vater "
    "lehrer "
    "lehrerin lehrkraft erziehungsberechtigte enseignant enseignante professeur responsable pere mere padre "
    "madre "
    "profesor profesora professor docente genitore ouder ouders verzorger leerkracht rodzic rodzica opiekun "
    "opiekuna nauczyciel";
constexpr std::string_view id_words =
    "id ids sourcedid sourced org defined sis user login no nr n num number admission adno roll upn uln snum "
    "stamnummer "
    "leerlingnummer nummer numero escolar";
constexpr std::string_view other_words =
    "class form group section house year grade gender sex born birth dob date email mail phone address town "
    "city "
    "school status note notes comment comments level room table set team colour color reg username klasse "
    "klas classe clase klasa unidad "
    "grupo curso";

/// By a heading's words, run together.
constexpr auto keys_by_heading = std::to_array<std::pair<Heading, std::string_view>>(
    {{Heading::name, "name names nom navn namn naam nimi 姓名"},
     {Heading::whole_name,
      "fullname displayname studentname pupilname childname lastfirst namelastfirst lastnamefirstname "
      "surnameforename nomprenom nometprenom nomcomplet nombrecompleto namevorname apellidosynombre фио піб"},
     {Heading::first_name,
      "first firstname firstnames fname forename forenames givenname givennames christianname "
      "studentfirstname "
      "vorname rufname prenom nombre nombres nome fornavn fornamn voornaam imie etunimi имя імя jmeno ονομα"},
     {Heading::called,
      "preferred preferredname preferredfirstname preferredforename prefname knownas nickname roepnaam"},
     {Heading::infix, "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels"},
     {Heading::last_name,
      "last lastname lname surname familyname studentlastname nachname familienname nomfamille apellido "
      "apellidos primerapellido apellidopaterno cognome sobrenome etternavn efternavn efternamn achternaam "
      "nazwisko sukunimi фамилия прізвище prijmeni επωνυμο"},
     {Heading::second_last_name, "segundoapellido apellidomaterno secondsurname"},
     {Heading::last_initial, "lastinitial lastnameinitial surnameinitial"},
     {Heading::role, "role roles rol rolle ruolo rola usertype userrole"}});

}  // namespace

Heading heading_kind(std::string_view cell) {
  constexpr std::size_t longest_heading = 200;
  if (cell.size() > longest_heading) return Heading::unknown;
  // Brackets may say whose name it is, but not which part of it.
  if (count_among(words_in(cell), adults) > 0) return Heading::adult;
  const std::string_view main = cell.substr(0, cell.find_first_of("(["));
  std::vector<std::string> words = words_in(main);
  const bool of_people = count_among(words, people) > 0;
  std::erase_if(words, [](const std::string& word) {
    return is_among(word, people) || is_among(word, "s a of the de del l legal");
  });
  std::string key;
  for (const std::string& word : words) key += word;
  if (key.empty() ? main.find('#') != std::string_view::npos
                  : count_among(words, id_words) == std::ssize(words))
    return Heading::id;
  if (cell.find_first_of(decimal_digits) != std::string_view::npos) return Heading::unknown;
  if (key.empty()) return of_people ? Heading::person : Heading::unknown;
  for (const auto& [heading, keys] : keys_by_heading) {
    if (is_among(key, keys)) return heading;
  }
  return count_among(words, other_words) > 0 ? Heading::other : Heading::unknown;
}

std::string tidy_name(std::string_view cell) {
  if (cell.starts_with("=\"") && cell.ends_with('"') && cell.size() > 2)
    cell = cell.substr(2, cell.size() - 3);
  if (const auto after = cell.find_first_not_of(decimal_digits);
      after > 0 && after != std::string_view::npos &&
      std::string_view{".):- "}.find(cell[after]) != std::string_view::npos)
    cell.remove_prefix(after + 1);
  std::u32string points = code_points(cell);
  points.erase(0, points.find_first_not_of(U" -–—*•◦▪■●·\uF0B7"));
  std::string name = trimmed(to_utf8(points));
  const auto comma = name.find(',');
  if (comma == std::string::npos || comma != name.rfind(',')) return name;
  const std::string first = trimmed(name.substr(comma + 1));
  return is_among(folded(first), "jr jr. sr sr. ii iii iv") ? name
                                                            : trimmed(first + " " + name.substr(0, comma));
}

bool has_letters(std::string_view cell) {
  // A child may go by an emoji.
  return std::ranges::any_of(code_points(cell),
                             [](char32_t point) { return is_letter(point) || is_wide(point); });
}

bool could_be_name(std::string_view cell) {
  return has_letters(cell) && tidy_name(cell).find_first_of("0123456789@/") == std::string::npos;
}

bool looks_like_name(std::string_view cell) {
  const std::u32string name = code_points(tidy_name(cell));
  return could_be_name(cell) && !name.empty() && (name.size() > 1 || is_wide(name.front())) &&
         std::ranges::any_of(name,
                             [](char32_t point) { return is_letter(point) && !is_small_letter(point); });
}

bool is_remark(std::string_view cell) {
  if (cell.starts_with('#') || cell.starts_with("//") || cell.starts_with("```") ||
      tidy_name(cell).find(':') != std::string::npos)
    return true;
  // Some people are called Page, Grade or List, so the plainer words need a number or a second such word with
  // them.
  const std::vector<std::string> words = words_in(cell.substr(0, cell.find_first_of("([")));
  const auto hints = count_among(words,
                                 "list liste lista register year grade group room term count report page "
                                 "school teacher klasse classe clase");
  return count_among(words,
                     "class roster total totals export exported generated printed pupils students children "
                     "boys girls table") > 0 ||
         hints + (tidy_name(cell).find_first_of(decimal_digits) != std::string::npos ? 1 : 0) > 1;
}

bool names_an_adult(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  const std::size_t aside = std::min({name.find_first_of("(["), name.find(" - "), name.size()});
  return (words.size() > 1 &&
          is_among(words.front(), "mr mrs ms miss dr herr frau mme mlle sra juf meester")) ||
         count_among(words_in(name.substr(aside)), adults) > 0;
}

bool heads_adults(std::string_view cell) {
  const std::vector<std::string> words = words_in(cell);
  return !words.empty() && words.front().size() > 3 && count_among(words, adults) == std::ssize(words);
}

bool is_dummy(std::string_view name) {
  const std::vector<std::string> words = words_in(name);
  return words.size() == 2 && count_among(words, people) == 1 && count_among(words, "test demo sample") == 1;
}

}  // namespace war
