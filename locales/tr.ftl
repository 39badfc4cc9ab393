### Model-written translation of en.ftl.

## Names

difficulty-easy = kolay
difficulty-medium = orta
difficulty-hard = zor
category-adjectives = sıfatlar
category-animals = hayvanlar
category-anime = anime
category-arts = sanat
category-body = vücut
category-books = kitaplar
category-cities = şehirler
category-clothes = giysiler
category-countries = ülkeler
category-famous = ünlüler
category-fantasy = fantastik
category-feelings = duygular
category-films = filmler
category-food = yiyecekler
category-games = oyunlar
category-hobbies = hobiler
category-holidays = bayramlar
category-home = ev
category-ideas = kavramlar
category-idioms = deyimler
category-jobs = meslekler
category-landmarks = anıtlar
category-music = müzik
category-musicians = müzisyenler
category-nature = doğa
category-people = insanlar
category-places = yerler
category-plants = bitkiler
category-school = okul
category-science = bilim
category-space = uzay
category-sports = spor
category-technology = teknoloji
category-time = zaman
category-tools = aletler
category-transport = ulaşım
category-tv = diziler
category-verbs = fiiller
aliases =
    films: film sinema
    tv: dizi televizyon tv-dizileri
    games: video-oyunları bilgisayar-oyunları kutu-oyunları
    anime: manga animeler
    books: kitap romanlar edebiyat
    musicians: şarkıcılar gruplar müzik-grupları
    famous: ünlü ünlü-kişiler meşhurlar
    landmarks: yapılar tarihi-yerler turistik-yerler
    holidays: bayram tatiller festivaller özel-günler
    animals: hayvan
    countries: ülke
    food: yiyecek
    jobs: meslek
start-fillers = bir yeni rastgele rasgele başka oyun oyunu tur kelime kelimesi kelimeler kelimeyle sözcük adam asmaca lütfen tekrar yeniden yine daha şimdi ile ilgili hakkında üzerine konulu için bana bize kategori kategorisi hadi haydi oyna oynayalım şey şeyi şeyler birşey birşeyler hızlı hızlıca çabuk çabucak fazla biraz teşekkürler teşekkür ederim sağol sağ ol
clue-labels = tanım tanim ipucu i̇pucu
team-1 = Kırmızı
team-2 = Mavi
team-3 = Yeşil
team-4 = Sarı

## The board

board-left = { $n } hak kaldı
board-guessed = denenenler: { $letters }
board-tried = Denenen harfler: { $letters }
board-wrong = Yanlış: { $guesses }
board-totals = Kelimeler: { $attempted } oynandı, { $won } kazanıldı, { $lost } kaybedildi
board-footer-totals = { $attempted } oynandı, { $won } kazanıldı, { $lost } kaybedildi
board-score = { $solved }/{ $of } çözüldü
board-clue = Tanım: { $clue }
board-daily = Günün kelimesi { $date }
board-progress = Kelime { $word }/{ $of }
board-setter = soran: { $who }
board-no-points = puansız
board-few-words = puan kazanmak için kelime sayısı çok az
board-list-readers = Moderatörler bu listeyi okuyabildiği için ondan puan kazanmaz.
board-next-game = Sıradaki oyun { $when }
board-next-daily = Yeni günün kelimesi { $when }
board-evil = 😈 hileli
board-clock = ⏱️ Süre { $when } doluyor
board-credits = Puanlar: { $scores }.
credit = { $who } +{ $points } ({ $letters })
credit-finish = { $who } +{ $points } ({ $letters } ve bitirme bonusu)
letters = { $n } harf
credits-doubled = Orta kelimeler iki kat sayılır.
credits-tripled = Zor kelimeler üç kat sayılır.
board-type-or-solve = Bu yazıya uygun klavye yok. Tahminini `{ $p }guess` ile yaz ya da Çöz düğmesine bas.
board-use-solve = Bu yazıya uygun klavye yok. Tek karakter ya da tüm kelime için Çöz düğmesine bas.
board-won = 🎉 Kazanan: { $who }! Kelime: **{ $word }**.
board-lost = 💀 Oyun kaybedildi: can kalmadı. Kelime: **{ $word }**.
board-abandoned = Kelime: **{ $word }**. Bu oyun yenilgi sayılır.
board-void = Kelime: **{ $word }**. Kimse tahmin yapmadığı için bu oyun sayılmaz.
plain-word = Kelimede { $n } gizli harf var: { $spelled }.
plain-blank = gizli
plain-space = boşluk
and-more = …ve { $n } tane daha
earlier-guesses = …önceki { $n } tahminden sonra:

## What happened

started = Yeni oyun!
started-by = { $who }: kelime seçildi.
match-started = 🏁 Maç başlıyor!
evil-started = 😈 Hile yapıyorum: tahminlerinden kaçmak için kelimemi değiştiririm ama tahtayla asla çelişmem.
match-word = Sıradaki kelime!
how-to-join = Bir harfe dokun ya da `{ $p }guess { $letter }` yaz.
newcomer = { $who } Katılmak için `{ $p }guess { $letter }` yaz. Sonrasında tek harf yazman yeter.
still-running = Zaten süren bir oyun var:
guessed = { $who }, **{ $guess }** dedi.
found = ✅ { $who }: **{ $letter }** harfinden { $n } tane var.
missed = ❌ { $who }: **{ $guess }** tutmadı.
missed-word = ❌ { $who }: yanlış kelime.
solved = ✅ { $who }: kelimenin tamamı bilindi.
hint-clue = 💡 { $who }: bir can karşılığında tanım açıldı.
hint-letter = 💡 { $who }: bir can karşılığında **{ $letter }** harfi açıldı.
stopped = { $who }: oyun durduruldu.
skipped = { $who }: kelime pas geçildi.
expired = ⌛ Bir süredir tahmin gelmediği için oyun bitti.
out-of-time = ⏱️ Süre doldu!
autoplay-asleep = 💤 Otomatik oyun mola verdi. Uyandırmak için **Oyna** düğmesine bas.
not-deleted = ⚠️ O mesajı silemedim: burada Mesajları Yönet iznim yok. Lütfen kendin sil.
not-deleted-two-factor = ⚠️ O mesajı silemedim: bu sunucu iki aşamalı doğrulama istiyor ama botun sahibi bunu açmamış. Lütfen kendin sil.
not-deleted-yet = ⚠️ O mesajı henüz silemedim. Hâlâ duruyorsa lütfen sil.

## Controls and forms

button-solve = Çöz
button-letters = Harfler
button-hint = İpucu (1 can)
button-skip = Pas geç
button-play = Oyna
button-help = Yardım
button-again = Tekrar oyna
button-rematch = Rövanş
button-close = Katılımı kapat
button-withdraw = Geri çek
button-report = Rapor
button-end = Şimdi bitir
button-own-score = Skorum
button-next = Sıradaki kelime
button-share = Paylaş
button-custom = Kelime sor
button-add = Kelime ekle
button-daily = Günün kelimesini oyna
button-practice = Alıştırmaya başla
button-show = Listeyi göster
button-export = Dosyayı indir
button-check = Nasıl okunduğuna bak
button-preview = Göz at
button-import = İçe aktar
button-cancel = İptal
button-undo = Geri al
button-settings = Ayarları aç
button-back = Geri
button-type = Değer yaz
button-default = Sıfırla
button-this-channel = Yalnızca bu kanal
button-whole-server = Tüm sunucu
button-hangman-channel = Adam asmaca kanalı
button-game-night = Oyun gecesi
button-class = Sınıf
button-time-zone = Saat dilimini ayarla
button-start = Başlat
button-undo-channel = Kanal kurulumunu geri al
button-turn-on = Burada aç
button-reset = Sıralamayı sıfırla
button-remove = Sıralamadan çıkar
button-forget = Verilerimi sil
button-no-powers = Orada yetkisi yok
topic-rules = Kurallar
topic-games = Diğer oyunlar
topic-scores = Puanlar
topic-moderators = Moderatörler için
topic-match = Maçlar
topic-config = Ayarlar
topic-words = Kelime listeleri
menu-more = Diğer harfler: { $letters }
menu-letters = Harfler: { $letters }
menu-language = 🌐 Sunucunun dili
private-prompt = Bu sana özel, o yüzden düğmeye bas.
form-custom = Gizli bir kelime seç
form-phrase = Kelime ya da ifade
form-clue = Tanım (isteğe bağlı)
form-solve = Kelimeyi çöz
form-answer = Cevabın tamamı ya da tek harf
form-add = Kelime ekle
form-words = Her satıra bir tane: kelime; tanım
form-value = Yeni değer
form-late = Çok uzun sürdü. Lütfen tekrar dene.

## Statistics

stats-rate = Kazanma oranı: %{ $rate }
stats-streak = Seri: { $current } (rekor: { $best })
stats-daily = Günlük seri: { $current } (rekor: { $best })
stats-duels = Düellolar: { $won } galibiyet, { $lost } yenilgi
stats-private = Alıştırma ve yarışmalar: { $of } kelimeden { $solved } tanesi çözüldü
record-player = **İstatistikler** · { $who }
record-server = **Sunucunun istatistikleri**
record =
    Oyun: { $games }
    Galibiyet: { $wins }
    İsabet: %{ $accuracy }
    Çözülen kelime: { $solved }
    Puan: { $points }
points = { $n } puan
top-week = **Bu haftanın en iyileri**
top-month = **Bu ayın en iyileri**
top-all = **Tüm zamanların en iyileri**
top-last-week = **Geçen haftanın en iyileri**
top-last-month = **Geçen ayın en iyileri**
top-daily = **Günün kelimesini çözenler**
top-daily-empty = Burada günün kelimesini henüz çözen yok. Sen dene: `{ $p }hangman daily`.
top-empty = Henüz puan alan yok.
top-own = Sıran: { $place } ({ $points })
top-unranked = Burada henüz puanın yok.
top-reset-ask = Sunucunun sıralamaları kalıcı olarak silinecek. Oyuncuların istatistikleri kalır. Devam etmek için düğmeye bas ya da `{ $p }hangman top reset confirm` yaz.
top-reset-done = Sıralamalar sıfırlandı.
top-remove-ask = Bu işlemle { $who } sunucunun sıralamalarından kalıcı olarak çıkarılacak. İstatistikleri kalır. Devam etmek için düğmeye bas ya da komutu `confirm` ile tekrarla.
top-remove-done = Tamam: { $who } artık sıralamalarda yok.
announcement = 📅 **Günün kelimesi hazır!**
announcement-streak =
    { $n ->
        [one] 🔥 Bu sunucunun serisi: { $n } gün
       *[other] 🔥 Bu sunucunun serisi: üst üste { $n } gün
    }
announcement-nobody = Dünkünü burada kimse oynamadı.
announcement-yesterday = Dünkünü burada { $played } kişi oynadı, { $solved } kişi çözdü.
new-champions =
    { $n ->
        [one] 🏆 Yeni bir şampiyonumuz var! Geçen haftanın birincisi **{ $names }**, artık { $role } rolünün sahibi.
       *[other] 🏆 Yeni şampiyonlarımız var! Geçen haftanın birincileri **{ $names }**, artık { $role } rolünü paylaşıyor.
    }
no-champion = 🏆 Şampiyon rolünü ({ $role }) devredemedim. { $why } Sonra `champion` ayarını yeniden yap, hemen devredeyim.
announcement-refused = ⚠️ Discord buradaki günlük gönderimi reddetti. Bu kanaldaki izinlerimi ve AutoMod’u kontrol et. Her gün yeniden deneyeceğim.
bans-title = **Buradaki oyunlardan yasaklananlar**
bans-none = Burada yasaklı kimse yok.
ban-ends = Yasak { $when } bitiyor.
ban-has-no-end = Yasak, kaldırılana kadar sürer.
banned = { $who } bu sunucunun oyunlarından yasaklandı. { $end }
unbanned = { $who } yeniden oynayabilir.
forget-ask = Tüm sunuculardaki istatistiklerin, puanların, serilerin ve özel oyunların kalıcı olarak silinecek. Kanalların toplamları kalır. Devam etmek için düğmeye bas ya da `{ $p }hangman forget confirm` yaz.
forget-done = { $who }: hakkında sakladığım her şey silindi.
share-won = { $who }, { $date } gününün kelimesini çözdü ({ $language }). Seri: { $streak }
share-lost = { $who }, { $date } gününün kelimesini denedi ({ $language }).
standings = **Puan durumu: kelime { $word }/{ $of }**
standings-so-far = **Şu anki puan durumu**
standings-next = Maçı yöneten, düğmeyle ya da `{ $p }hangman next` ile devam eder.
standings-next-at = Sıradaki kelime { $when } geliyor.
joined-team = { $who } artık { $team } takımda.
podium = 🏆 **Maç bitti!**
match-nobody-guessed = Kimse tahmin yapmadığı için erken bitti.
match-nobody-moved-on = Bir gün boyunca kimse devam etmediği için erken bitti.
match-no-words-left = Kelime kalmadığı için erken bitti.
match-turned-off = Adam asmaca burada kapatıldığı için erken bitti.
duel-with = ⚔️ { $who }, { $opponent } ile düello istiyor!
duel-open = ⚔️ { $who } herkesi düelloya çağırıyor!
duel-how = Herkes aynı kelimeyi özel olarak oynar. En az yanlış yapan, eşitlikte en hızlı olan kazanır. Düello { $when } bitiyor.
duel-is-over = Bu düello bitti.
duel-won = ⚔️ { $who } düelloyu kazandı!
duel-no-winner = ⚔️ Düellonun kelimesini kimse çözemedi.
duel-lapsed = ⚔️ Meydan okuyan { $who } rakip bulamadı, düello sayılmaz.
duel-word = Kelime: **{ $word }**.
duel-solved = ✅ Bildin! Kelime: **{ $word }**. Sonuç kanalda açıklanacak.
duel-left = ayrıldı
duel-lost = canı bitti
misses = { $n } yanlış
words = { $n } kelime
challenge-open = 🎯 { $who } herkesi yarışmaya çağırıyor: { $words }!
challenge-with = 🎯 { $who }, { $opponent } ile yarışmak istiyor: { $words }!
challenge-unnamed = 🎯 Yarışma: { $words }!
challenge-for-two = 🎯 İki kişilik yarışma: { $words }!
challenge-how = Herkes aynı kelimeleri özel olarak, kendi hızında oynar. Yarışma { $when } bitiyor.
challenge-count = Oyuncu: { $players } · bitiren: { $finished }
challenge-host-sees = Sonuçlarını yarışmayı başlatan ve moderatörler görür.
challenge-private = Başka kimse görmez.
challenge-is-over = Bu yarışma bitti.
challenge-solved = ✅ Bildin! Kelime: **{ $word }**.
challenge-result = 🏁 **Yarışma bitti!**
challenge-words = Kelimeler: { $words }
score = { $solved }/{ $of }
not-ranked = sıralama dışı
own-score = **Skorun: { $solved }/{ $of }**
own-not-ranked = Bu kelimeleri görebildiğin için sıralama dışısın.
own-missed = Bilemediğin kelimeler:
report = **Rapor**
report-erased = Oyuncuların isteğiyle silinen katılımlar: { $n }
report-unranks = Kelimeleri artık gördün, o yüzden oynarsan sıralamaya girmezsin.
report-hides = Henüz bitirmediğin kelimeler gösterilmiyor.
report-most-missed = **En çok bilinemeyenler**
report-word = **{ $word }**: { $of } kişiden { $missed } kişi bilemedi
report-players = **Oyuncular.** Dosyada 1 çözüldü, 0 çözülemedi demek.
report-columns =
    ad
    etiket
    sıra
    çözülen
    oynanan
    yanlış
    saniye

## Settings

config-title = **Buradaki ayarlar**
config-from-default = (varsayılan)
config-from-server = (sunucu)
config-from-parent = (ana kanal)
config-from-channel = (bu kanal)
config-how = Değiştirmek için `{ $p }hangman config AYAR DEĞER` yaz. Yalnızca bu kanal için `here` ekle. `reset` değeri değişikliği geri alır.
group-rules = Kurallar
group-words = Kelimeler
group-people = İzinler
group-advanced = Gelişmiş
group-matches = Maçlar
group-schedule = Günün kelimesi ve otomatik oyun
own-style = Özel tahtalarının stili artık her sunucuda `{ $style }`. `plain` seçiliyken `/hangman status` da sana özel olur.
own-style-none = Özel tahtaların, kanalın stilini kullanır.
own-style-how = `{ $p }hangman me style` komutuna `plain` (ekran okuyucu için), `art` ya da `reset` ekle.
config-allowed = Geçerli değerler: { $allowed }.
config-set-server = `{ $key }` artık sunucuda { $value }.
config-set-channel = `{ $key }` artık bu kanalda { $value }.
config-reset-server = `{ $key }` sunucu için sıfırlandı.
config-reset-channel = `{ $key }` bu kanalda sıfırlandı.
config-overridden = `{ $p }hangman config { $key } reset here` yazılana kadar bu kanal kendi değerini korur.
ping-is-silent = O role henüz bildirim gönderemiyorum. Sunucu ayarlarında herkesin o rolden bahsetmesine izin ver ya da bana Herkesten Bahset iznini ver.
announce-is-off = O kanalda oyunlar kapalı. Sen açana kadar oraya yazmam.
allowed-number = { $min } ile { $max } arası
allowed-or = { $min } ile { $max } arası ya da `{ $word }`
allowed-timeout = 1 dakika ile 7 gün arası, örneğin `30m`, `2h` ya da `1 day`
allowed-prefix = 1 ile { $max } arası harf, rakam ya da `!`, `?`, `$` gibi işaret
allowed-role = bir rolün etiketi, ID'si ya da `none`
allowed-category = `any` ya da `{ $p }hangman categories` listesinden bir ad
allowed-language = `sv` gibi bir dil kodu. Şu dillerde mesajlarım ve kelimelerim var: { $languages }; diğerlerinde İngilizce kullanırım
allowed-time = `09:00` gibi bir saat ya da `off`
allowed-zone = `Europe/Istanbul`, `America/New_York` ya da `UTC` gibi bir saat dilimi
name-lives = Can sayısı
name-clues = Tanımlar
name-timeout = Bekleme süresi
name-language = Dil
name-category = Kategori
name-difficulty = Zorluk
name-autoplay = Otomatik oyun
name-announce = Günlük gönderi
name-ping = Bildirim alacak rol
name-timezone = Saat dilimi
name-champion = Şampiyon rolü
name-clock = Kelime başına süre
name-teams = Takımlar
name-enabled = Oyunlar
name-starters = Oyun başlatma
name-setters = Gizli kelime sorma
name-role = Moderatör rolü
name-misses = Oyuncu başına yanlış
name-pause = Yanlıştan sonra ara
name-accents = Aksanlar
name-prefix = Ön ek
name-bare = Sohbette tahmin
name-board = Yeni tahtalar
name-style = Tahta stili
setting-lives = Oyunun kaç yanlış tahminde biteceğini belirler.
setting-timeout = Oyunun bitmeden önce ne kadar süre tahmin bekleyeceğini belirler.
setting-prefix = Yazılı komutların neyle başlayacağını belirler.
setting-bare = Kimlerin yalnızca bir harf yazarak tahmin yapabileceğini belirler.
setting-accents = Tahmin edilen e harfinin é harfini de açıp açmayacağını belirler.
setting-board = Yazılan her tahminde yeni tahta mı geleceğini, yoksa tek tahtanın mı güncelleneceğini belirler.
setting-pause = Yanlış tahminden sonra herkesin kaç saniye bekleyeceğini belirler.
setting-starters = Kimlerin oyun başlatabileceğini belirler.
setting-role = Bu ek rolün üyelerini de moderatör sayarım.
setting-enabled = Oyun oynatıp oynatmayacağımı belirler. Günün kelimesi ve alıştırma her durumda çalışır.
setting-style = Tahtaların çizimle mi, ekran okuyucular için yazıyla mı gösterileceğini belirler.
value-any = Fark etmez
value-none = Rol yok
value-on = Açık
value-off = Kapalı
value-auto = Otomatik
value-hint = Bir cana mal olur
value-shown = Baştan görünür
value-everyone = Herkes
value-moderators = Yalnızca moderatörler
value-players = Oyuna katılmış olanlar
value-loose = Aksanları yok say
value-strict = Aksanları ayırt et
value-post = Yeni tahta gönder
value-edit = Tek tahtayı güncelle
value-art = Çizimle
value-plain = Yazıyla
span-seconds = { $n } saniye
span-minutes = { $n } dakika
span-hours = { $n } saat
span-days = { $n } gün
setting-language = Mesajlarımın ve kelimelerin dilini belirler.
setting-category = Kimse seçim yapmazsa kelimeler bu kategoriden ya da listeden gelir.
setting-difficulty = Kimse zorluk seçmezse hazır kelimeler bu zorlukta olur.
setting-setters = Kimlerin diğerlerine gizli kelime sorabileceğini belirler.
setting-clues = Hazır kelimelerde tanımın bir cana mı mal olacağını, baştan mı görüneceğini belirler.
setting-misses = Bir oyuncunun kaç can harcayabileceğini belirler. Otomatikte, biri canların yarısını harcayınca sırayla oynanır; maçta ise sınır canların yarısıdır.
setting-clock = Maçta her kelime için ne kadar süre verileceğini belirler.
setting-teams = Maçta kaç takımın oynayacağını belirler.
setting-autoplay = Bir oyun bittikten ne kadar sonra yenisinin kendiliğinden başlayacağını belirler.
setting-timezone = Günün kelimesi ve sıralamalar bu saat dilimini izler.
setting-announce = Günün kelimesini, dünün sonuçlarıyla birlikte kanalda bu saatte duyururum.
setting-ping = Günlük gönderi bu role bildirim gönderir. Başka hiçbir role bildirim göndermem.
setting-champion = Bu rolü geçen haftanın birincisine veririm.

## The settings panel

panel-title = ### ⚙️ Adam asmaca ayarları
panel-shortcuts =
    {"**"}Adam asmaca kanalı** tüm oyunları bu kanalda toplar ve senin yerine yürütür.
    {"**"}Oyun gecesi** birkaç kelimelik bir tur hazırlar.
    {"**"}Sınıf** listelerinden birini ödev olarak verir.
panel-groups = Tek bir ayarı değiştirmek için aşağıdan grubunu seç.
panel-for-server = **Tüm sunucu** için
panel-for-channel = Yalnızca { $channel } için
panel-now = Şu an: { $value } { $source }
panel-saved = ✅ Kaydedildi.
panel-overridden = Bu kanalın kendi değeri var, burada o geçerli.
menu-setting = Değiştireceğin ayarı seç
menu-value = Bir değer seç
menu-role = Bir rol seç
menu-channel = Ya da başka bir kanal için değiştir
menu-other-words = Diğer listeler ve kategoriler
hangman-channel = ✅ **Burası artık adam asmaca kanalı ve oyun başladı bile!**
hangman-channel-confined = • Sunucunun geri kalanında oyunlar kapalı.
hangman-channel-on = • Burada oyunlar açık kalıyor.
hangman-channel-autoplay = • Oyunlar arası süre: { $after }. Sıradaki kendiliğinden başlar.
hangman-channel-announce = • Günün kelimesini burada duyuracağım saat: { $time }.
hangman-channel-closed = • Oyunlar artık şuralarda da kapalı: { $channels }.
hangman-channel-unchanged = Ayarlar zaten uygundu, hiçbirini değiştirmedim.
hangman-channel-zone = Sen saat dilimini ayarlayana kadar saatim UTC'ye göre işler.
shortcut-undone = Geri alındı. Sonradan birinin değiştirdikleri dışında ayarlar eski hâline döndü.
plan-match = Herkes tek tahtada oynar; her kelimeden sonra puan durumu, sonunda da kürsü var.
plan-challenge = Herkes aynı kelimeleri özel olarak, kendi hızında oynar.
plan-class = Her öğrenci aynı kelimeleri özel olarak oynar. Kanalda ad ya da skor görünmez, sen de bir rapor alırsın.
plan-needs-list = Sınıf, kendi kelime listelerinden biriyle oynar ama bu sunucuda henüz liste yok. `/hangman words import` ile dosya yükle ya da `/hangman words add` ile kelime yapıştır. Sonra buraya dön.
plan-started = ✅ Başladı! Kanala bir göz at.
choice-words = Kelimeler: { $name }
choice-together = Hep birlikte, tek tahtada (maç)
choice-alone = Herkes tek başına, özel olarak (yarışma)
choice-clock = Kelime başına süre: { $time }
choice-no-clock = Süre sınırı yok
choice-deadline = Bitirme süresi: { $time }
choice-no-teams = Takım yok
choice-teams = Takım sayısı: { $n }

## Word lists

categories = **Kategoriler:** { $names }
categories-lists = **Sunucunun listeleri:** { $names }
categories-how = İstersen kategori, zorluk ({ $difficulties }) ve dil ({ $languages }) seç: `{ $p }hangman start { $example }`
entries = { $n } kelime
lists-title = **Sunucunun listeleri**
lists-none = Bu sunucunun henüz listesi yok.
lists-open = herkese açık
lists-closed = yalnızca moderatörler
lists-how = Dosya ekleyip `{ $p }hangman words import AD` yaz, istersen dil kodu da ekle; ya da bir AD ile `add`, `check`, `undo`, `show`, `export`, `delete`, `open`, `close`; `remove AD KELİME`; `block KELİME` ya da `unblock KELİME`.
list-saved = { $added } alındı. `{ $name }` listesinde artık { $size } var. Oynamak için: `{ $p }hangman start { $name }`.
list-replaced = Önceki { $size } değiştirildi.
list-known = Zaten listede olan: { $n }.
list-hides-category = Aynı adda bir kategori var. Bu listeyle oynayabilenler o kategoriye artık `{ $p }hangman start { $option }` ile ulaşır.
unknown-alphabet = Bu dile özgü harfleri bilmiyorum, o yüzden klavyede yalnızca kullandığı yazının yaygın harfleri var. Oyuncular diğerlerini yazabilir.
list-skipped = Atlananlar:
list-read-as = Şöyle başlıyor, her **kelime** tanımıyla birlikte ({ $language }):
list-nothing-new = Son içe aktarma hiçbir şey eklemedi.
list-undone = Geri alındı. `{ $name }` eski hâline döndü, içinde { $size } var.
list-removed = Çıkarıldı. `{ $name }` listesinde artık { $size } var.
list-exported = İşte `{ $name }` listesi.
list-exported-part = `{ $name }`, dosya { $part }/{ $of }. Geri yüklemek için ilk dosyayla `import`, diğerleriyle `add` kullan.
list-deleted = `{ $name }` silindi.
list-opened = `{ $name }` listesiyle artık herkes oynayabilir.
list-closed = `{ $name }` listesiyle artık yalnızca moderatörler oyun başlatabilir.
word-blocked = Bu kelime artık bu sunucunun oyunlarında çıkmayacak.
word-unblocked = Bu kelime yeniden serbest.
word-not-blocked = Bu kelime engelli değil.
skip-line = satır { $line }: { $why }
skip-heading = başlık, yorum ya da not
skip-no-word = kelimesi eksik
skip-lost-word = tablo, kelimeyi tarihe, mantıksal değere ya da hataya çevirmiş. Hücreyi metin olarak biçimlendirip yeniden yaz
skip-lost-clue = yalnızca tanımı; tablo onu tarihe, mantıksal değere ya da hataya çevirmiş. Hücreyi metin olarak biçimlendirip yeniden yaz
skip-duplicate = { $first }. satırdaki kelimenin aynısı
unfit-short = en az { $n } harf olmalı
unfit-long = { $n } karakterden uzun
unfit-clue = tanımı { $n } karakterden uzun

## Files that cannot be read

file-refused = Hiçbir şey alınmadı: { $why }
file-too-big = dosya { $n } MiB sınırını aşıyor. Parçalara böl.
file-too-many = dosya { $n } kelime sınırını aşıyor. Parçalara böl.
file-not-text = bu, düz metin dosyası ya da okuyabildiğim bir tablo değil. Dosyayı .xlsx, .ods, CSV ya da .txt olarak kaydet.
file-encoding = dosyanın kodlamasını anlayamadım. UTF-8 olarak kaydet.
file-quote = { $line }. satırdaki tırnak kapanmamış. Kapat ya da sil.
file-sheet-too-big = tablo { $cells } hücre sınırını aşıyor ya da çok fazla metin içeriyor. Yalnızca kelimeleri yeni bir tabloya kopyala.
file-too-costly = dosyayı okumak { $n } MiB bellek ya da { $seconds } saniye sınırını aşıyor. Yalnızca kelimeleri yeni bir dosyaya kopyala.
file-broken-json = JSON { $line }. satırda bozuk. Orayı düzelt.
file-all-skipped = bütün satırlar atlanırdı, örneğin { $example }.
file-empty = en az iki harfli bir kelime bulamadım. Her satıra bir tane yaz.

## The preview of a file that is not clear

needs-preview = Bunu nasıl okuyacağımdan emin değilim, o yüzden henüz hiçbir şey kaydedilmedi. Bir saat içinde göz at; yalnızca sen görürsün.
preview = **Bu hâli** `{ $name }` **için doğru mu?**
preview-count = Bu hâliyle { $size } var. Atlanan satır: { $skipped }. Şöyle başlıyor:
preview-fault = Bu hâliyle içe aktarılamaz: { $why }
preview-cancelled = İptal edildi. Hiçbir şey kaydedilmedi.
preview-is-over = O dosya artık beklemede değil. Hâlâ istiyorsan yeniden gönder.
too-many-previews = Hiçbir şey kaydedilmedi: göz atılmayı bekleyen { $max } dosya zaten var. Önce birini içe aktar ya da iptal et.
doubt-sheets = Dosyada birden fazla sayfa ya da liste var.
doubt-separator = Satır { $line } içindeki bir işaret tanımı başlatıyor da olabilir, ifadenin parçası da.
doubt-first-row = Satır { $line } kelime değil, sütun adları ya da başlık olabilir.
doubt-columns = Satır { $line } içinde hangi kısmın kelime, hangisinin tanım olduğunu anlayamadım.
doubt-lone-row = Satır { $line } bir kelime, üstteki tanımın devamı ya da bir not olabilir.
doubt-signs = Birçok kelimede eğik çizgi, parantez, sayı ya da biçim kodu var; örneğin { $line }. satırda.
doubt-letter = Satır { $line } içinde, listenin dilinde olmayan bir harf var. Bozuk görünüyorsa dosyayı UTF-8 olarak kaydedip yeniden dene.
menu-sheets = Sayfalar
menu-separator = Sütunları ayıran işaret
menu-first-row = İlk satır
menu-word = Kelimelerin sütunu
menu-clue = Tanımların sütunu
choice-sheet = Sayfa: { $name }
choice-separator = Ayırıcı: { $sign }
choice-tab = Ayırıcı: sekme
choice-space = Ayırıcı: bir boşluk
choice-spaces = Ayırıcı: birkaç boşluk
choice-no-separator = Ayırıcı yok: her satır tek bir ifade
choice-first-row = { $line }. satırdan başla: { $text }
choice-word = Kelimeler { $n }. sütunda: { $text }
choice-all-words = Her hücre bir kelime
choice-no-clue = Tanım yok
choice-clue = Tanımlar { $n }. sütunda: { $text }
choice-clue-runs-on = Tanımlar { $n }. sütunda, alt satırda devam ediyor
choice-clue-only = Tanımlar { $n }. sütunda; tanımsız satırları atla

## Refusals

did-you-mean = Şunu mu demek istedin: `{ $name }`?
unknown-command = Bu komutu bilmiyorum. Bak: `{ $p }hangman help`.
unknown-setting = Bu ayarı bilmiyorum. Bak: `{ $p }hangman config`.
channel-setting = Tüm oyunları { $channel } kanalında toplamak için oraya git, ayarları aç ve **Adam asmaca kanalı** düğmesine bas.
channel-setting-here = Tüm oyunları bu kanalda toplamak için ayarları aç ve **Adam asmaca kanalı** düğmesine bas.
usage-stats = `{ $p }hangman stats` yaz; istersen `me`, `server` ya da bir oyuncunun etiketini ekle.
usage-top = `{ $p }hangman top` komutuna `week`, `month`, `all`, `last week`, `last month` ya da `daily` ekle; ya da bir etiket veya ID ile `top remove` yaz.
usage-ban = Tek bir etiket veya ID ile `{ $p }hangman ban` ya da `unban` yaz. Yasağa `30m`, `2h` ya da `7 days` gibi bir süre verebilirsin, en fazla { $days } gün.
extra-words = Hiçbir şey yapılmadı: `{ $p }hangman { $name }` başka kelime almaz ve geri alınamaz. Hepsini kastediyorsan tek başına yaz.
too-long = Hiçbir şey yapılmadı: bu, { $n } karakterden uzun. Lütfen kısalt.
long-guess = Hiçbir cevap bu kadar uzun değil, o yüzden can gitmedi. Bir harf ya da cevabın tamamını tahmin et.
usage-language = `{ $p }hangman { $name }` yaz; istersen bir dil ekle: { $languages }.
no-game = Süren bir oyun yok. `{ $p }hangman start` ile başlat.
game-over = O oyun bitti.
private-game-over = Özel oyunun bittiği için bu sayılmadı. Sıradaki tahminin kanalın oyununa gider.
outdated-control = Bu mesaj güncel değil. `{ $p }hangman status` tahtayı yeniden gösterir.
already-running = Zaten süren bir oyun var. Bak: `{ $p }hangman status`.
already-shared = Bunu zaten paylaştın.
setter = Bu kelimeyi sen sordun, tahmin edemezsin.
paused = Yanlıştan sonra kısa bir ara var. { $n } saniye sonra tekrar dene; can gitmedi.
others-turn = Çok can harcadın, biraz da diğerleri denesin. { $n } saniye sonra devam edebilirsin.
last-life = Diğer canların hepsini sen harcadın, sonuncusu başkalarının. Onlardan bir dakika ses çıkmazsa devam edebilirsin.
not-a-letter = Bu bir harf değil. `{ $p }guess e` gibi bir harf ya da kelimenin tamamını dene.
jamo = Hecenin parçasını değil, **한** gibi tam bir hece dene. Can gitmedi.
other-script = **{ $letter }** bu kelimenin alfabesinden değil, can gitmedi.
repeated-letter = **{ $letter }** zaten denendi, can gitmedi.
repeated-word = Bu kelime zaten denendi, can gitmedi.
ruled-out = Bu zaten tahtaya uymuyor, can gitmedi.
only-the-answer = Yanlış hakkın doldu. Yine de cevabın tamamını bir kez deneyebilirsin.
out-of-guesses = Bu oyunda tahmin hakkın kalmadı.
wrong-length = Tek harf ya da { $n } harfli cevabın tamamını dene. Can gitmedi.
hint-last-life = Son can ipucuna harcanamaz.
hint-last-letter = İpucu son harfi açamaz.
hints-used = Bu oyunda başka ipucu yok.
secret-while-running = Zaten süren bir oyun var. Yerine kendi kelimeni sormak için `{ $p }hangman custom` ya da `{ $p }hangman start ||kelime||` yaz.
unfit = Bunu kullanamam: { $why }.
blocked = Bu kelime bu sunucuda engellenmiş.
daily-blocked = Günün kelimesi bu sunucuda engellenmiş. Bana direkt mesaj atarak oynayabilirsin.
daily-played = Verilerin silinmeden önce bugünün kelimesini oynamıştın. Yarın yeni bir kelime var.
not-options = Bu kategoriyi ya da seçeneği bilmiyorum. Bak: `{ $p }hangman categories`.
only-moderators-set = Burada yalnızca moderatörler kendi kelimesini sorabilir. Bir moderatör `{ $p }hangman config setters everyone here` ile herkese izin verebilir.
mark-your-secret = Gizli kelime sormak için iki yanına `||` koy.
no-category = Bu kategorinin bu dilde ({ $language }) kelimesi yok. Olanlar: { $names }.
disabled = Adam asmaca burada kapalı. Bir moderatör `{ $p }hangman config enabled on here` ile açabilir.
disabled-but-there = Bu kanalda oyunlar kapalı. Gel, şurada oynayalım: { $channels }!
needs-server = Bu yalnızca sunucuda çalışır.
needs-moderator = Bunu yalnızca moderatörler yapabilir.
needs-server-moderator = Bu tüm sunucuyu etkiler, o yüzden sunucu genelinde Mesajları Yönet izni ya da sunucunun `role` ayarındaki rol gerekir.
needs-moderator-to-start = Burada yalnızca moderatörler oyun başlatabilir.
needs-manage-server = Bunun için Sunucuyu Yönet izni gerekir.
needs-manage-server-or-here = Sunucu için değiştirmek Sunucuyu Yönet izni ister. Bu kanal için `{ $p }hangman config { $key } DEĞER here` yaz.
not-your-game = Bu oyunu yalnızca başlatan kişi ya da bir moderatör durdurabilir.
still-wanted = Bu kelimeyi hâlâ başka biri oynuyor. Beş dakika boyunca başka kimse tahmin yapmazsa pas geçebilirsin.
match-running = Süren bir maç var. Maçı yöneten `{ $p }hangman next` ile devam eder ya da `{ $p }hangman stop` ile bitirir.
between-words = O kelime bitti. Maçı yöneten `{ $p }hangman next` ile devam eder.
no-match = Süren bir maç yok. Bir moderatör `{ $p }hangman match` ile başlatabilir.
just-moved-on = Maç bu kelimeye daha yeni geçti, o yüzden değiştirmedim. Pas geçmek için birazdan tekrar dene.
match-length = Bir maçta 1 ile { $max } arası kelime olur.
no-teams = Süren bir takım maçı yok. Bir moderatör sonraki maçtan önce `{ $p }hangman config teams 2` yazabilir.
no-such-team = `{ $p }hangman team` komutuna şunlardan birini ekle: { $names }.
teams-are-fixed = Yalnızca kelime aralarında takım değiştirebilirsin.
challenge-needs-company = Bu tek başına olmaz. Bir sunucuda ya da grupta dene veya `{ $p }hangman practice` yaz.
challenge-one-opponent = @ yazıp başka bir üye seç ya da herkese meydan okumak için boş bırak. Rövanş aynı iki oyuncu içindir.
challenge-not-invited = Bu oyun başka iki kişi arasında. Kendininkini `{ $p }hangman duel` ya da `{ $p }hangman challenge` ile başlat.
challenge-closed = Bu oyun artık oyuncu almıyor.
challenge-not-yours = Bunu yalnızca başlatan kişi ya da bir moderatör yapabilir.
challenge-range = Bir yarışmada 1 ile { $words } arası kelime olur; süresi 1 dakika ile { $days } gün arasıdır, örneğin `30m`, `2h` ya da `7d`.
challenge-too-many = Burada zaten { $n } açık yarışman ve düellon var. Birinin bitmesini bekle ya da birini kartından bitir.
challenge-played = Verilerin silinmeden önce bu kelimeleri görmüştün, o yüzden ikinci bir hakkın yok.
report-empty = Henüz bir kelime bitiren yok.
already-rematched = Bunun rövanşı zaten açıldı. Kartı aşağıda.
bad-value = Bu, `{ $key }` için uygun değil. Geçerli değerler: { $allowed }.
not-a-place = Yaz saatine uyabilmem için bir yer adı gerekli. Şunu mu demek istedin: { $names }?
no-such-channel = Bu, sunucuda oynayabileceğim bir kanal değil.
role-is-everyone = Bu rol herkeste var, herkes de moderatör olamaz. Başka bir rol seç.
cannot-ping = Herkese ya da senin etiketleyemeyeceğin bir role bildirim gönderemem. Başka bir rol seç.
nothing-to-undo = Bu artık buradan geri alınamaz. Ayarları yine de tek tek değiştirebilirsin.
only-for-the-server = `{ $key }` yalnızca tüm sunucu için ayarlanabilir.
needs-manage-roles = Bunun için Rolleri Yönet iznin olması gerekir.
role-bot-cannot-manage = Bana Rolleri Yönet iznini ve o rolden yüksek bir rol ver.
role-unknown = Bu sunucuda öyle bir rol yok. Başka birini seç.
role-managed = Bu rol kimseye verilemez. Yeni bir rol oluştur.
role-moderates = Bu rolün Discord'da ya da oyunlarımda moderatör yetkisi var. Yetkiyi kaldır ya da başka bir rol seç.
role-hidden-channels = Bazı kanallar benden gizli, bu yüzden bu rolün orada yetkisi olup olmadığını bilemiyorum. Yoksa rolün ardına `confirm` ekle.
role-not-below-setter = Bu rol, ayarlayan kişinin en yüksek rolünün altında olmalı.
role-not-below-bot = Sunucu ayarlarında rolümü o rolün üstüne taşı.
role-two-factor = Bu sunucu iki aşamalı doğrulama istiyor, botun sahibinin bunu açması gerek.
you-are-banned = Bu sunucunun oyunlarından yasaklandın. { $end }
not-banned = Bu kişi yasaklı değil.
list-bad-name = Listeye tek kelimelik bir ad ver: en fazla { $max } harf, rakam, `-` ya da `_`; `easy` ya da `en` gibi bir seçenek olmasın. Ardından yalnızca `sv` gibi bir dil kodu gelebilir.
list-missing = Bu sunucuda o adda bir liste yok. Bak: `{ $p }hangman words`.
list-is-closed = Bir moderatör `{ $p }hangman words open { $name }` yazana kadar `{ $name }` listesiyle yalnızca moderatörler oynayabilir.
list-empty = `{ $name }` listesinde oynanacak kelime kalmadı: ya boş ya da hepsi engellenmiş. Bir moderatör `{ $p }hangman words add` ile ekleyebilir.
list-no-such-word = Bu kelime listede yok.
list-no-file = Komuta bir dosya ekle: .txt, .csv, .xlsx, .ods ya da .json.
list-nothing-to-undo = Kontrol edilecek ya da geri alınacak bir şey yok. Bu, bir liste içe aktarıldıktan, genişletildikten ya da silindikten sonra bir gün boyunca yapılabilir.
list-changed-since = Bu liste o zamandan beri değişti. `{ $p }hangman words undo { $name }` değişiklikleri tek tek geri alır.
list-several-files = Hiçbir şey alınmadı. Her seferinde tek şey gönder: ya bir dosya ya da yazdığın kelimeler.
list-download = O dosyayı Discord'dan indiremedim. Lütfen tekrar dene.
too-many-lists = Bir sunucuda en fazla { $max } liste olabilir. Önce birini sil.
list-too-big = Hiçbir şey alınmadı: bir liste en fazla { $n } MiB metin alır. Yeni bir liste aç.
too-many-entries = Hiçbir şey alınmadı: bir sunucunun listeleri toplam en fazla { $max } kelime alır.
too-many-changes = Hiçbir şey değişmedi: bugünkü değişiklikleri geri almak üzere saklayacak yerim kalmadı. Yarın yeniden dene.
too-many-blocked = Bir sunucu en fazla { $max } kelime engelleyebilir. Önce birinin engelini kaldır.
busy = Hâlâ yetişmeye çalışıyorum. Birazdan tekrar dene.
missed-command = Bunu gönderdiğinde burada değildim, o yüzden yalnızca sildim. Lütfen yeniden gönder.
cannot-post = ⚠️ Burada kendiliğimden mesaj gönderemiyorum, bu yüzden sonuçları ve yeni oyunları göremezsin. Bir moderatör bu kanalda bana **{ $permission }** iznini verebilir.
forced-private = ⚠️ Discord burada yanıtlarımı yalnızca sana gösteriyor, bu yüzden başka kimse bunu göremez ve katılamaz. Bir grupta dene ya da bir moderatörden **Harici Uygulamaları Kullan** iznini iste.
match-cannot-post = Süreli oyunda her kelimeyi kendim göndermeliyim. Bu kanalda bana **{ $permission }** iznini ver ve yeniden başlat.
permission-view = Kanalı Görüntüle
permission-send = Mesaj Gönder
permission-threads = Alt Başlıklarda Mesaj Gönder
not-saved = Kaydedemediğim için işlem yapılmadı. Lütfen birazdan tekrar dene.
fault = Bende bir sorun çıktı, hiçbir şey değişmedi. Lütfen tekrar dene.

## Help

help = **Adam Asmaca: kelimeyi bul!**
    `{ $p }hangman start` oyun başlatır
    `{ $p }guess e` bir harf dener
    `{ $p }guess elma` kelimeyi dener
    `{ $p }hangman hint` can karşılığı ipucu
    `{ $p }hangman status` tahtayı gösterir
    `{ $p }hangman stop` oyunu bitirir
help-rules = **Kurallar**
    Canlar bitmeden kelimeyi bul. Yanlış harf ya da kelime bir can götürür; tekrarlar götürmez.
    Açtığın her harf 1, kelimeyi bitirmek 3 puan. Orta kelimeler iki, zor kelimeler üç kat sayılır.
help-chat = Oyuna girdikten sonra tek harf yazman yeter. Sohbet etmek can götürmez.
help-games = **Diğer oyunlar**
    `{ $p }hangman start animals hard` kelimenin türünü seçer
    `{ $p }hangman categories` türleri listeler
    `{ $p }hangman skip` başka bir kelime verir
    `{ $p }hangman daily` günün kelimesini sana özel açar
    `{ $p }hangman practice` sana özel, art arda kelime sorar
    `{ $p }hangman evil` hile yaptığım bir oyun başlatır
help-duel = `{ $p }hangman duel` arkadaşına ya da herkese tek kelimeyle meydan okur
    `{ $p }hangman challenge 10 2d` herkese aynı 10 kelimeyi ve 2 gün süre verir; ödev için `private` ekle
help-custom = `{ $p }hangman custom` kendi gizli kelimeni sorar
help-scores = **Puanlar**
    `{ $p }hangman stats` bu kanalın toplamlarını gösterir
    `{ $p }hangman stats me` senin istatistiklerini gösterir
help-top = `{ $p }hangman top` sıralamayı gösterir
    `{ $p }hangman top daily` günün kelimesini çözenleri gösterir
help-own = **Sana özel**
    `{ $p }hangman me style plain` ekran okuyucu içindir
    `{ $p }hangman forget` verilerini siler
help-moderators = **Moderatörler için**
    `{ $p }hangman match` oyun gecesi başlatır
    `{ $p }hangman words` kendi kelime listelerini yönetir
    `{ $p }hangman config` ayarları açar
    `{ $p }hangman ban` bir üyeyi oyunlardan yasaklar
help-match = **Maçlar**
    Bir moderatör kanala art arda kelimeler oynatır; puan durumu ve kürsü de var.
    `{ $p }hangman match` 5 kelime oynatır; kategori ya da sayı ekleyebilirsin
    `{ $p }hangman match LİSTE` sunucunun bir listesini sırayla oynatır, maçı yöneten tahmin yapamaz; `shuffle` ya da sayı ekleyebilirsin
    `{ $p }hangman next` sıradakine geçer, `stop` maçı bitirir
    `{ $p }hangman config clock 1m` her kelimeye süre koyar, `config teams 2` takım kurar; oyuncular `team` ile takım değiştirir
    Maçta herkesin tek harfleri sayılır ve bir oyuncu canların en fazla yarısını harcayabilir.
help-config = **Ayarlar**
    Düğme, tüm ayarların ve adam asmaca kanalı, oyun gecesi ve sınıf kısayollarının bulunduğu özel bir panel açar.
    `{ $p }hangman config lives 8` bir ayarı yazarak değiştirir. Yalnızca bu kanal için `here` ekle ya da değer olarak `reset` kullan.
help-words = **Kendi kelimelerin**
    `{ $p }hangman words import AD`, eklediğin dosyadan liste yapar: her satıra bir kelime, istersen virgülden sonra tanım. Tablolar, JSON ve Anki dışa aktarımları da olur. Dili için `sv` gibi bir kod ekle
    `{ $p }hangman start AD` o listeden oynatır, `words open AD` herkese açar
    `{ $p }hangman words add`, `check`, `undo`, `remove`, `show`, `export` ve `delete` de AD alır
    `{ $p }hangman words block KELİME` bir kelimeyi tüm oyunlardan uzak tutar
    `{ $p }hangman custom` tek bir gizli kelime sorar
welcome = 👋 Davet için teşekkürler!
introduction = **Adam Asmaca: kelimeyi bul!**
    Oyun başlatmak için **Oyna** düğmesine bas.

## The terminal

terminal-you = Sen
terminal-started = Yeni oyun! Bir harf, cevabı ya da !help yaz.
terminal-prompt = Tahminin:
terminal-ask-again = Tek harf, cevabı ya da !help yaz.
terminal-another = Bir kelime daha? (e/h)
terminal-yes = e
terminal-no = h
terminal-discord-only = Bu yalnızca Discord'da çalışır.
terminal-help =
    Bir harf ya da cevabı yaz.
    !guess KELİME bir canı riske atıp tüm kelimeyi dener.
    !hint bir can götürür.
    Ayrıca: !status, !stop, !start, !stats, !categories, !quit

## Slash commands

discord-locales = tr
slash-hangman = Adam asmaca oyna
slash-guess = Bir harf ya da tüm kelimeyi tahmin et
slash-start = Rastgele bir kelimeyle oyun başlat
slash-custom = Diğerlerine gizli bir kelime sor
slash-hint = Tanım ya da harf için bir can harca
slash-status = Tahtayı göster
slash-stop = Oyunu durdur ve kelimeyi göster
slash-skip = Bu kelimeyi pas geç, yenisini al
slash-ban = Bir üyeyi oyunlardan yasakla ya da yasakları gör (moderatörler)
slash-unban = Bir üyenin yasağını kaldır (moderatörler)
slash-me = Kendi tahta stilin
slash-stats = Kanal, oyuncu ya da sunucu istatistikleri
slash-top = Sunucunun sıralaması
slash-categories = Kategorileri listele
slash-daily = Günün kelimesini özel olarak oyna
slash-practice = Özel olarak art arda kelime oyna
slash-match = Oyun gecesi başlat (moderatörler)
slash-next = Maçta sıradaki kelimeye geç (moderatörler)
slash-team = Maçta bir takıma katıl
slash-duel = Birine ya da herkese aynı kelimeyle meydan oku
slash-challenge = Herkese aynı kelimeler, herkes kendi hızında
slash-evil = Hile yaptığım bir oyun başlat
slash-config = Ayarları aç ya da birini değiştir
slash-forget = Botta saklanan tüm verilerini sil
slash-help = Nasıl oynanır
slash-words = Sunucunun kelime listeleri (moderatörler)
slash-words-list = Sunucunun listelerini göster
slash-words-import = Dosyadan liste oluştur ya da değiştir
slash-words-add = Listeye kelime yapıştır
slash-words-check = Son içe aktarmanın nasıl okunduğuna bak
slash-words-undo = Son içe aktarmayı, eklemeyi ya da silmeyi geri al
slash-words-remove = Listeden bir kelime çıkar
slash-words-show = Bir listeyi özel olarak gör
slash-words-export = Bir listeyi indir
slash-words-delete = Bir listeyi sil
slash-words-open = Bir listeyi herkese aç
slash-words-close = Bir listeyi moderatörlere ayır
slash-words-block = Bir kelimeyi sunucunun oyunlarında engelle
slash-words-unblock = Bir kelimenin engelini kaldır
option-guess = Bir harf ya da kelimenin tamamı
option-category = Bir kategori ya da sunucunun bir listesi
option-difficulty = Kelimenin zorluğu
option-language = Kelimelerin dili
option-count = Kaç kelime
option-shuffle = Listeyi karışık sırayla oyna
option-private = Kanalda ad ve skor gösterme
option-team = Takım
option-opponent = Rakibin; herkes için boş bırak
option-player = Kimin istatistikleri gösterilsin
option-scope = Senin ya da sunucunun istatistikleri
option-period = Hangi sıralama gösterilsin
option-reset = Sıralamaları temizle (Sunucuyu Yönet)
option-remove = Oyuncuyu sıralamadan çıkar (Sunucuyu Yönet)
option-member = Üye
option-duration = Süre, örneğin 2h ya da 7 days
option-style = Ekran okuyucu için plain uygundur
option-key = Ayar
option-value = Yeni değeri ya da reset
option-here = Yalnızca bu kanal için
option-channel = Başka bir kanal için, örneğin bir forum
option-name = Listenin adı
option-file = Metin, tablo, JSON ya da Anki dosyası
option-word = Kelime
option-topic = Ne açıklansın
