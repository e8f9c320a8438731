lan-ready = Guests connect to { $address }. Start a game with a friend by Wi-Fi to get its link and QR code.
lan-off = Wi-Fi play is off. Whoever sits at the computer can turn it on under “Club night”, in the menu at the top right.
lan-no-network = This computer is on no network. Connect it to a Wi-Fi network or a phone’s hotspot, then reload the page.
lan-not-ours = { $address } is not an address of this computer. Use --lan alone to listen on all of them.
lan-forbidden = Guests can open only the link to their game, or the club while it is open. Ask the host for the QR code.
lan-failed = Something went wrong on the host’s computer. Please try again.
lan-too-fast = Too many requests. Wait a moment and try again.
lan-gone = The host has deleted this game, so it cannot go on.
lan-offline = The connection is lost. The game is saved, and this page will carry on when it is back.
lan-needs-agreement = Both players must agree to that. Ask on the game’s page in the browser.

seat-opponent = Opponent
terms-network = Network game { $number }
game-invite = Invite
game-follow = Go to the rematch

invite-heading = Invite a friend
invite-play = To play
invite-watch = To watch
invite-play-note = Scan it with a phone on the same network. Whoever has this link plays this side.
invite-watch-note = Anyone on the same network can follow the game by this link, and cannot move.
invite-qr = QR code of the link
invite-link = Link
invite-copy = Copy
invite-copied = Copied
invite-close = Close
invite-trouble = It does not open?
invite-trouble-note = Check that both are on the same Wi-Fi and that this computer’s firewall lets Narikin in. Some public networks keep devices apart: a phone’s hotspot works instead.
invite-other-address = This computer is also on another network. To use that one: narikin serve --lan={ $address }

company-away = Not connected
company-opponent = Your opponent is not connected.
company-side = { $color } is not connected.
company-both = The players are not connected.
company-clocks-wait = { $absent } The clocks wait for both.

offer-takeback-received = { $count ->
        [1] Your opponent asks to take back their move.
       *[other] Your opponent asks to take back their move and your reply.
    }
offer-takeback-sent = You have asked to take back your move.
offer-takeback-declined = Your opponent declined the takeback.
offer-rematch-received = Your opponent offers a rematch.
offer-rematch-sent = You have offered a rematch.
offer-rematch-declined = Your opponent declined the rematch.
offer-agree = Accept
offer-decline = Decline
offer-withdraw = Cancel
