//! The kinds of edit, and what to ask a learner about each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slip {
    Sign,
    Comparison,
    Condition,
    Choice,
    OffByOne,
    Value,
    Infinity,
    Overflow,
    Division,
    Name,
    Order,
    Floor,
    Term,
    Direction,
    Statement,
    Meaning,
    Receiver,
    Indentation,
    SharedRows,
    SharedVariable,
    MemoKey,
    MemoUnused,
    Outlives,
    Copied,
}

impl Slip {
    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Sign => {
                "Look at the operator. Work this line out by hand for a room of -3, and for one of +3."
            }
            Self::Comparison => {
                "Look at the comparison. What should happen when both sides are equal, and when they are not?"
            }
            Self::Condition => {
                "Look at the condition. Say in words when it should be true, and when it is."
            }
            Self::Choice => {
                "Which of the values does the knight want here, and which does this give him?"
            }
            Self::OffByOne => {
                "Work out the first and the last value that this takes. Are they the ones that you mean?"
            }
            Self::Value => "What does this value stand for? Is it right wherever it is used?",
            Self::Infinity => {
                "What does this value stand for? Compare it with real answers, whose size can reach about 400,000."
            }
            Self::Overflow => {
                "What happens when a room is added to this number, or taken from it? Think of overflow."
            }
            Self::Division => {
                "What kind of number does `/` give? In Python 2, which LeetCode calls \"Python\", it gives an integer. In Python 3 it does not."
            }
            Self::Name => {
                "Is this the one that you mean? Try a dungeon whose rows and columns differ in number."
            }
            Self::Order => "Is everything here in the right order?",
            Self::Floor => {
                "Which values can this take, and which should it? Think of a large potion, and of a large demon."
            }
            Self::Term => "Say in words what this should be. Is each part counted exactly once?",
            Self::Direction => {
                "In which order does this loop run? Is each value ready before it is used?"
            }
            Self::Statement => {
                "What does this statement do on the dungeon above, and is that what you want?"
            }
            Self::Meaning => {
                "This does not mean what it seems to. Print what it gives, or look it up."
            }
            Self::Receiver => {
                "This is a method. What is a method given first, and how is one called?"
            }
            Self::Indentation => {
                "Which block does this line belong to, and how often should it run?"
            }
            Self::SharedRows => {
                "How many different lists are there after this? What else changes when you write to one?"
            }
            Self::SharedVariable => {
                "Who else sees this variable? What is in it after a recursive call returns?"
            }
            Self::MemoKey => {
                "Can two different rooms get the same key, or one room two different keys?"
            }
            Self::MemoUnused => "How often is the same room worked out?",
            Self::Outlives => {
                "When is this made, and what is in it when the second dungeon starts?"
            }
            Self::Copied => "What does it cost to pass this, each time the function is called?",
        }
    }

    pub(super) fn is_structural(self) -> bool {
        matches!(self, Self::MemoKey | Self::MemoUnused | Self::Outlives | Self::Copied)
    }
}
