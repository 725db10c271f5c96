# How the shared arms are inked for each guest. The build is glove (slim arms) or sleeve.
# The seven inks: hand, hand's shade, cuff, forearm, its shade, upper arm, its shade.
ada: {build: glove, inks: ["#FFFDF6", "#A08658", "#F2C566", "#FFFDF6", "#BFA880", "#F8D9BC", "#E2A98C"]}
ben: {build: sleeve, inks: ["#A2633F", "#5C3122", "#F2C566", "#27446F", "#162845", "#27446F", "#162845"]}
cleo: {build: sleeve, inks: ["#DDA070", "#A2603C", "#E2BE86", "#8A4C28", "#4E2A1A", "#8A4C28", "#4E2A1A"]}
daan: {build: sleeve, inks: ["#F3C3A0", "#C57E5E", "#FBF1DA", "#24385C", "#0B1426", "#1A2A48", "#0B1426"]}
eva: {build: glove, inks: ["#8A5236", "#552C1C", "#F2C566", "#8A5236", "#653823", "#8A5236", "#653823"]}
finn: {build: sleeve, inks: ["#EFC79A", "#BC8458", "#20385A", "#FBF1DA", "#BFA880", "#FBF1DA", "#BFA880"]}
gia: {build: glove, inks: ["#E8B488", "#B4764E", "#20385A", "#FBF1DA", "#BFA880", "#FBF1DA", "#BFA880"]}
hugo: {build: sleeve, inks: ["#F5CBAE", "#C98668", "#FBF1DA", "#A9793F", "#6B4322", "#A9793F", "#6B4322"]}
iris: {build: glove, inks: ["#C98F62", "#8F5836", "#F2C566", "#243256", "#0B1426", "#1A2440", "#0B1426"]}
jun: {build: sleeve, inks: ["#EBC08E", "#B8824E", "#20385A", "#FBF1DA", "#BFA880", "#FBF1DA", "#BFA880"]}
kofi: {build: sleeve, inks: ["#96603A", "#522C1A", "#0B1426", "#FBF1DA", "#BFA880", "#FBF1DA", "#BFA880"]}
lotte: {build: glove, inks: ["#FAD9BE", "#CF9274", "#FBF1DA", "#2E4E7C", "#162845", "#27446F", "#162845"]}
