people-nameless = 名前未設定
people-unfit-name = 名前は改行なしの1〜{ $limit }文字で入力してください。
people-name-taken = 「{ $name }」という名前はすでに使われています。
people-unknown = 「{ $name }」という利用者はいません。登録されている名前：{ $known }
help-narikin-person = 共用のコンピューターで、誰の棋譜と学習記録を使うか
